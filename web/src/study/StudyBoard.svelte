<!-- The study board: a position being set up, or on the table with the coach's answer, or being played on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchFormSpec } from '../calc/api';
  import { FULL, size } from '../calc/hand';
  import { addLayer } from '../lib/history';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack, rewrite } from '../lib/router.svelte';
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

  let study = $state(opened.study);
  const startsOnTable = opened.whole && size(handOf(opened.study)) >= FULL - 1;
  let onTable = $state(startsOnTable);
  const spec = latest(() => fetchFormSpec(study.rules));

  /** Browsers limit how often the address may be rewritten. */
  const SETTLE_MS = 300;
  $effect(() => {
    const [address] = [addressOf(study), onTable];
    const timer = setTimeout(() => location.hash.startsWith('#/study') && rewrite(address), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  // Back leads from the table to the form that set it up.
  let asked = $state(false);
  $effect(() => (asked && onTable ? addLayer({ dismiss: () => (onTable = false) }) : undefined));
</script>

{#if onTable && spec.value}
  <StudyTable
    question={questionOf($state.snapshot(study), spec.value.players)}
    onedit={() => (onTable = false)}
    onleave={() => (asked ? (onTable = false) : goBack('#/learn'))}
  />
{:else}
  <Page title={t('study.title')} back={() => goBack('#/learn')} wide>
    <RulesPicker value={study.rules} onchange={(rules) => (study.rules = rules)} />
    <Awaiting answer={spec} />
    {#if spec.value}<Editor bind:study spec={spec.value} onask={() => (asked = onTable = true)} />{/if}
  </Page>
{/if}
