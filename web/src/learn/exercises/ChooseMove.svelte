<!-- One decision at the table, marked against the expert's best. -->
<script lang="ts">
  import Told from '../../coach/Told.svelte';
  import Words from '../../coach/Words.svelte';
  import { figure, filled, move, sameAction } from '../../coach/words';
  import type { Action, ChooseMove, RuleFacts } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { peopleAround } from '../../score/seats';
  import { Choosing } from '../../table/controls/choosing.svelte';
  import { chirp } from '../../table/sound';
  import type { Frame } from '../frame';
  import PracticeTable from '../PracticeTable.svelte';
  import type { Played } from '../progress';
  import Speech from '../Speech.svelte';
  import { positionOf } from '../view-position';
  import { prose } from '../words';

  let {
    exercise,
    frame,
    facts,
    played,
  }: { exercise: ChooseMove; frame: Frame; facts: RuleFacts; played?: Played } = $props();

  const { view, offers, answers, advice } = $derived(exercise);
  const seat = $derived(view.seat ?? 0);
  const position = $derived(positionOf(view, facts.tiles));
  const people = $derived(peopleAround(facts.players, seat, (other) => view.points[other]));

  let tried = $state.raw<Action>();
  let explained = $state(false);
  const right = $derived(tried ? answers.some((answer) => sameAction(answer, tried)) : null);
  const verdict = $derived.by(() => {
    if (!tried) return prose(`${frame.words}.ask`);
    const key = sameAction(tried, answers[0]) ? 'best' : right ? 'close' : 'worse';
    return filled(`learn.move.${key}`, { best: move(answers[0]), tried: move(tried) });
  });

  const choosing = new Choosing(
    () => (tried ? null : { id: 'drill', offers, forced: false, seconds: null }),
    () => facts.assist,
    (_, action) => {
      [tried, choosing.lifted] = [action, null];
      chirp(!!right);
      frame.onmarked?.(!!right);
    },
  );
</script>

<PracticeTable
  {frame}
  {facts}
  {position}
  viewer={seat}
  {people}
  {choosing}
  pointed={tried ? answers : []}
  onnext={tried && frame.onnext}
>
  {#snippet speech()}
    <Speech pieces={verdict} {right} tag={frame.tag}>
      {#if tried && played}
        {const { action, cost } = $derived(played.mistake)}
        <div class="muted" data-cost>
          <Words
            pieces={filled('coach.review.you_played', { action: move(action, true), cost: [figure(cost)] })}
          />
          {#if played.review}<a href={played.review}>{t('learn.move.review')}</a>{/if}
        </div>
      {:else if tried && advice}
        <Button size="small" icon="hint" data-why onclick={() => (explained = true)}>
          {t('learn.move.why')}
        </Button>
      {/if}
    </Speech>
  {/snippet}
</PracticeTable>

{#if explained && advice}
  <Sheet title={t('learn.move.why')} onclose={() => (explained = false)}><Told {advice} /></Sheet>
{/if}
