<!-- Drills of one kind, of all kinds ("mixed"), or the learner's own costly decisions ("own"), one after another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { chosenRules } from '../setup/choices.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack, navigate } from '../lib/router.svelte';
  import { guardScreen } from '../lib/ui/guard';
  import { toast } from '../lib/ui/toasts.svelte';
  import { presetRules, sameRules, type RuleSet } from '../rules/ruleset';
  import { drillsFor, fetchDrill } from './api';
  import Exercise from './Exercise.svelte';
  import Loading from './Loading.svelte';
  import { mark, nextQuestion, ownDecisions, skillAt, TOP_LEVEL, type Question } from './progress';

  /** `game` is a family to practise, where that is not the one whose rules are chosen. */
  let { kind, game }: { kind: string; game: string | null } = $props();

  let rules: RuleSet = $state.snapshot(untrack(chosenRules));
  /** Own decisions that have been answered on this visit. */
  const seen: string[] = [];

  async function pose() {
    if (game && game !== (await drillsFor(rules)).family) rules = presetRules(game);
    const { family, kinds } = await drillsFor(rules);
    const wanted = kinds.filter((other) => kind === 'mixed' || kind === other);
    const own = kind === 'own' && ownDecisions().find(({ id }) => !seen.includes(id));
    if (!own && !wanted.length) return void navigate('#/learn', { replace: true });
    const { question, again } = own ? { question: own, again: false } : nextQuestion(family, rules, wanted);
    const drill = await fetchDrill(question);
    guardScreen();
    return { family, question, again, drill };
  }

  const againTag = (its: RuleSet) => t(sameRules(its, rules) ? 'learn.again' : 'learn.again_other_rules');

  const posed = latest(() => untrack(pose));

  /** The last drill stays for so long while the next is made, so that a quick one comes without a flicker. */
  const PATIENCE_MS = 600;
  let slow = $state(false);
  $effect(() => {
    slow = false;
    if (!posed.pending) return;
    const timer = setTimeout(() => (slow = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });

  function onmarked(family: string, question: Question, right: boolean) {
    const level = () => ('request' in question ? skillAt(family, question.request.kind).level : 0);
    const before = level();
    seen.push(question.id);
    mark(family, question, right);
    if (level() > before) toast(t('learn.level_up', { level: level() }));
  }
</script>

{#if posed.value && !slow}
  {#key posed.value}
    {const { family, question, again, drill } = $derived(posed.value)}
    {const words = $derived(`learn.drill.${drill.exercise.id}`)}
    {const level = $derived('request' in question ? question.request.level : TOP_LEVEL)}
    <Exercise
      {...drill}
      played={'mistake' in question ? question : undefined}
      frame={{
        words,
        heading: t(`${words}.title`) + ('request' in question ? ` · ${t('learn.level', { level })}` : ''),
        share: level / TOP_LEVEL,
        tag: again && 'request' in question ? againTag(question.request.rules) : '',
        onmarked: (right) => onmarked(family, question, right),
        onnext: () => posed.pending || posed.retry(),
        onleave: () => goBack('#/learn'),
      }}
    />
  {/key}
{:else}
  <Loading answer={posed} />
{/if}
