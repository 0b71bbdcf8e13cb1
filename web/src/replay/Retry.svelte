<!-- A decision as its player faced it, to be made again with the table's own controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import type { Person } from '../table/board/SeatLabel.svelte';
  import { Choosing } from '../table/controls/choosing.svelte';
  import PlayerBoard from '../table/PlayerBoard.svelte';
  import type { Position } from '../table/position';
  import type { OpenedRecord } from './record';
  import type { KeptMistake } from './kept';
  import Verdict from './Verdict.svelte';

  interface Props {
    opened: OpenedRecord;
    position: Position;
    people: Person[];
    viewer: number;
    mistake: KeptMistake;
    portrait: Snippet<[seat: number]>;
    onnext?: () => void;
    onleave: () => void;
  }

  let { opened, mistake, onnext, onleave, ...board }: Props = $props();

  let answered = $state.raw<{ tried?: Action } | null>(null);
  const choosing = new Choosing(
    () => (answered ? null : { id: 'retry', offers: mistake.offers, forced: false, seconds: null }),
    // Nothing is at stake, so a win may be passed without a question.
    () => false,
    (_, tried) => (answered = { tried }),
  );
  const onagain = () => ([answered, choosing.lifted] = [null, null]);
</script>

<PlayerBoard {...board} facts={opened.facts} heading={t('coach.review.turn', { ...mistake })} {choosing}>
  {#snippet menu()}<Button icon="back" aria-label={t('coach.review.watch')} onclick={onleave} />{/snippet}
  {#snippet status()}
    {#if !answered}
      <p class="pill">{t('coach.review.ask')}</p>
      <button class="pill" onclick={() => (answered = {})}>{t('coach.review.reveal')}</button>
    {/if}
  {/snippet}
  {#snippet children({ plan })}
    {#if answered}
      <Verdict box={plan.field} {opened} {mistake} tried={answered.tried} {onagain} {onnext} {onleave} />
    {/if}
  {/snippet}
</PlayerBoard>

<style>
  p,
  button {
    padding-block: 0.5em;
    line-height: 1.1;
  }
  p {
    color: var(--gold);
    font-weight: 600;
  }
  button {
    flex: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
