<!-- The study board: a position being set up, or on the table with the coach's answer, or being played on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchFormSpec } from '../calc/api';
  import { FULL, size } from '../calc/hand';
  import { addLayer } from '../lib/history';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack, rewriteSoon } from '../lib/router.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { chosenRules } from '../setup/choices.svelte';
  import Editor from './Editor.svelte';
  import { addressOf, handOf, questionOf, studyAt } from './study';
  import StudyTable from './StudyTable.svelte';

  let { query }: { query: URLSearchParams } = $props();

  const opened = untrack(() => studyAt(query));
  if (!untrack(() => query.size)) opened.study.rules = $state.snapshot(untrack(chosenRules));
  if (!opened.whole) untrack(() => toast(t('study.bad_address'), 'error'));

  const startsOnTable = opened.whole && size(handOf(opened.study)) >= FULL - 1;
  let study = $state(startsOnTable ? opened.study : { ...opened.study, play: undefined });
  let onTable = $state(startsOnTable);
  const spec = latest(() => fetchFormSpec(study.rules));

  $effect(() => rewriteSoon(addressOf(study)));
  // Back leads from the table to the form that set it up.
  let asked = $state(false);
  const edit = () => ([onTable, study.play] = [false, undefined]);
  $effect(() => (asked && onTable ? addLayer({ dismiss: edit }) : undefined));
</script>

{#if onTable && spec.value}
  <StudyTable
    question={questionOf($state.snapshot(study), spec.value.players)}
    bind:play={study.play}
    onedit={edit}
    onleave={() => (asked ? edit() : goBack('#/learn'))}
  />
{:else}
  <Page title={t('study.title')} back={() => goBack('#/learn')} wide>
    <RulesPicker value={study.rules} onchange={(rules) => (study.rules = rules)} />
    <Awaiting answer={spec} />
    <!-- Other rules may not have the row or the meld that was chosen. -->
    {#key spec.value}
      {#if spec.value}<Editor bind:study spec={spec.value} onask={() => (asked = onTable = true)} />{/if}
    {/key}
  </Page>
{/if}
