<!-- A scripted hand, as the referee played it. It goes on only with the move that each cue asks for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sameAction } from '../../coach/words';
  import type { Action, Lesson, PlayHand, RuleFacts } from '../../generated/wire';
  import { has, t } from '../../lib/i18n.svelte';
  import { settings } from '../../lib/settings.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { peopleAround } from '../../score/seats';
  import { Choosing } from '../../table/controls/choosing.svelte';
  import { TableEffects } from '../../table/effects.svelte';
  import { fold, pointsOf } from '../../table/position';
  import ResultSheet from '../../table/ResultSheet.svelte';
  import { TEMPO } from '../../table/timing';
  import type { Frame } from '../frame';
  import PracticeTable from '../PracticeTable.svelte';
  import Speech from '../Speech.svelte';
  import { prose } from '../words';

  interface Props {
    exercise: PlayHand;
    frame: Frame;
    facts: RuleFacts;
    aids: Lesson['aids'];
    first: number;
    oncue?: (cue: number) => void;
  }

  let { exercise, frame, facts, aids, first, oncue }: Props = $props();

  /** How long another player seems to think. */
  const TURN_MS = 750;

  const { id, seat, cues, events } = untrack(() => exercise);
  const begin = untrack(() => (first < cues.length ? first : 0));
  let place = $state(begin);
  let acted = $state(false);
  let misses = $state(0);
  let hinted = $state(false);
  let resultClosed = $state(false);
  /** How many events the table has been given to show. */
  let released = $state(cues[begin].start);

  const effects = new TableEffects(
    () => events.slice(0, released),
    () => TEMPO[settings.large ? 'slow' : 'normal'],
    untrack(() => facts),
  );
  const choosing = new Choosing(
    () => prompt,
    () => facts.assist,
    (_, action) => act(action),
  );
  const cue = $derived(cues[place]);
  const words = $derived(`${frame.words}.${cue.id}`);
  const caughtUp = $derived(effects.caughtUp && !effects.finale);
  const arrived = $derived(released >= cue.start);
  const position = $derived(fold(facts, effects.shown, choosing.picked));
  const over = $derived(!!position.ended && caughtUp);
  // The scores wait for the birds, or they would give them away.
  const counted = $derived(position.settlements.filter(({ role }) => over || role !== 'win'));
  const people = $derived(peopleAround(facts.players, seat, (other) => pointsOf(counted, other)));
  const guided = $derived(hinted || misses > 0);
  // A wrong tap or the bulb leaves only the moves of the right kind, and of discards only the right one.
  const offers = $derived(
    cue.offers.filter(
      (offer) =>
        !guided ||
        (offer.type === 'discard' ? sameAction(offer, cue.action) : offer.type === cue.action.type),
    ),
  );
  const prompt = $derived(
    arrived && caughtUp && !acted
      ? { id: `${cue.id}.${misses}.${hinted}`, offers, forced: false, seconds: null }
      : null,
  );

  $effect(() => {
    if (arrived || !caughtUp) return;
    const next = events.findIndex(({ type }, at) => at >= released && type === 'discarded') + 1;
    const timer = setTimeout(
      () => (released = Math.min(next || cue.start, cue.start)),
      TURN_MS * effects.tempo,
    );
    return () => clearTimeout(timer);
  });

  function act(action: Action) {
    choosing.lifted = null;
    if (!sameAction(action, cue.action)) return void (misses += 1);
    [acted, released] = [true, cue.end];
    if (!has(`${words}.why`)) goOn();
  }

  function goOn() {
    if (place + 1 === cues.length) return frame.onnext();
    [place, acted, misses, hinted] = [place + 1, false, 0, false];
    oncue?.(place);
  }
</script>

<PracticeTable
  {frame}
  {facts}
  {position}
  viewer={seat}
  {people}
  {choosing}
  {effects}
  aids={prompt && aids[`${id}.${cue.id}`]}
  pointed={guided && prompt ? [cue.action] : []}
  notice={misses ? t(cue.action.type === 'discard' ? 'learn.try_lit' : 'learn.try_again') : undefined}
  onnext={acted && caughtUp ? goOn : undefined}
>
  {#snippet tools()}
    <Button
      kind="quiet"
      icon="hint"
      aria-label={t('coach.hint')}
      disabled={!prompt}
      onclick={() => (hinted = true)}
    />
  {/snippet}
  {#snippet speech()}
    <Speech
      pieces={prose(acted ? `${words}.why` : arrived ? `${words}.ask` : 'learn.watch')}
      right={acted || null}
    />
  {/snippet}
</PracticeTable>

{#if over && !resultClosed}
  <ResultSheet {position} family={facts.family} {people} viewer={seat} onclose={() => (resultClosed = true)}>
    {#snippet footer()}
      <Button kind="primary" data-seen onclick={() => (resultClosed = true)}>{t('ui.ok')}</Button>
    {/snippet}
  </ResultSheet>
{/if}
