<!-- The table of a hand that is being played on, which shows the bots' moves one by one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action, PlayedOn } from '../generated/wire';
  import { relativeName } from '../learn/words';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { Choosing } from '../table/controls/choosing.svelte';
  import { TableEffects } from '../table/effects.svelte';
  import PlayerBoard from '../table/PlayerBoard.svelte';
  import { fold, pointsOf } from '../table/position';
  import ResultSheet from '../table/ResultSheet.svelte';
  import { TEMPO } from '../table/timing';

  interface Props {
    hand: PlayedOn;
    viewer: number;
    /** A move is on its way to the referee. */
    waiting: boolean;
    onact: (action: Action) => void;
    onagain: () => void;
    onleave: () => void;
  }

  let { hand, viewer, waiting, onact, onagain, onleave }: Props = $props();

  /** How long a bot seems to think. */
  const TURN_MS = 500;
  const { facts, start } = untrack(() => hand);
  /** How many events the table has been given to show. */
  let released = $state(start);
  let resultClosed = $state(false);

  const effects = new TableEffects(
    () => hand.events.slice(0, released),
    () => TEMPO[settings.large ? 'slow' : 'normal'],
    facts,
  );
  effects.playback.shown = start;
  const choosing = new Choosing(
    () => prompt,
    () => true,
    (_, action) => ((choosing.lifted = null), onact(action)),
  );
  const caughtUp = $derived(effects.caughtUp && !effects.finale);
  const arrived = $derived(caughtUp && released === hand.events.length);
  const prompt = $derived(arrived && !waiting ? hand.prompt : null);
  const position = $derived(fold(facts, effects.shown, choosing.picked));
  const over = $derived(!!position.ended && caughtUp);
  // The scores wait for the birds, or they would give them away.
  const counted = $derived(position.settlements.filter(({ role }) => over || role !== 'win'));
  const people = $derived(
    position.players.map((_, seat) => ({
      name: relativeName(facts.players, viewer, seat),
      total: pointsOf(counted, seat),
    })),
  );

  $effect(() => {
    if (!caughtUp || arrived) return;
    const next = hand.events.findIndex(({ type }, at) => at >= released && type === 'discarded');
    const first = hand.events[released];
    const own = 'seat' in first && first.seat === viewer;
    const timer = setTimeout(
      () => (released = next + 1 || hand.events.length),
      own ? 0 : TURN_MS * effects.tempo,
    );
    return () => clearTimeout(timer);
  });
</script>

{#snippet result()}
  <Button size="small" kind="primary" onclick={() => (resultClosed = false)}>{t('table.result.show')}</Button>
{/snippet}

<main class="screen" data-played-on>
  <PlayerBoard
    {position}
    {facts}
    {viewer}
    {people}
    {choosing}
    {effects}
    aids={prompt && hand.aids}
    heading={t('study.uncounted')}
    status={over ? result : undefined}
  >
    {#snippet menu()}<Button icon="back" aria-label={t('study.back')} onclick={onleave} />{/snippet}
  </PlayerBoard>
</main>

{#if over && !resultClosed}
  <ResultSheet
    {position}
    family={facts.family}
    {people}
    {viewer}
    goesOn={false}
    onclose={() => (resultClosed = true)}
  >
    {#snippet footer()}
      <Stack row>
        <Button onclick={onleave}>{t('study.back')}</Button>
        <Button kind="primary" onclick={onagain}>{t('study.again')}</Button>
      </Stack>
    {/snippet}
  </ResultSheet>
{/if}
