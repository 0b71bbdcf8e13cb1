<!-- A decision as its player faced it, to be made again with the table's own controls. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Action, Mistake } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Board from '../table/board/Board.svelte';
  import type { Person } from '../table/board/SeatLabel.svelte';
  import ActionBar from '../table/controls/ActionBar.svelte';
  import { buttonsFor } from '../table/controls/buttons';
  import { Choosing } from '../table/controls/choosing.svelte';
  import HandButtons from '../table/controls/HandButtons.svelte';
  import Questions from '../table/controls/Questions.svelte';
  import { concealed, type Position } from '../table/position';
  import type { OpenedRecord } from './record';
  import Verdict from './Verdict.svelte';

  interface Props {
    opened: OpenedRecord;
    position: Position;
    people: Person[];
    seat: number;
    mistake: Mistake;
    portrait: Snippet<[seat: number]>;
    onnext?: () => void;
    onleave: () => void;
  }

  let { opened, position, people, seat, mistake, portrait, onnext, onleave }: Props = $props();

  let answered = $state.raw<{ tried?: Action } | null>(null);
  const choosing = new Choosing(
    () => (answered ? null : { id: 'retry', offers: mistake.offers, forced: false, seconds: null }),
    // Nothing is at stake, so a win may be passed without a question.
    () => false,
    (_, tried) => (answered = { tried }),
  );
  const own = $derived(concealed(position.players[seat]));
  const buttons = $derived(buttonsFor(choosing.prompt?.offers ?? [], []));

  function again() {
    [answered, choosing.lifted] = [null, null];
    choosing.begin();
  }
  onMount(again);
</script>

{#snippet actions()}<ActionBar {buttons} onpress={(button) => choosing.press(button)} />{/snippet}

<div class="table" data-prompt={choosing.armed ? choosing.prompt?.id : null}>
  <Board
    {position}
    facts={opened.facts}
    viewer={seat}
    faceUp={[seat]}
    {people}
    heading={t('coach.review.turn', { ...mistake })}
    {portrait}
    lifted={choosing.lifted}
    controls={buttons.length ? actions : undefined}
  >
    {#snippet menu()}<Button icon="back" aria-label={t('coach.review.watch')} onclick={onleave} />{/snippet}
    {#snippet hint()}
      {#if !answered}
        <div class="strip">
          <p>{t('coach.review.ask')}</p>
          <button onclick={() => (answered = {})}>{t('coach.review.reveal')}</button>
        </div>
      {/if}
    {/snippet}
    {#snippet children(scene)}
      {#if answered}
        <Verdict
          box={scene.plan.field}
          {opened}
          {mistake}
          tried={answered.tried}
          onagain={again}
          {onnext}
          {onleave}
        />
      {:else}
        <HandButtons
          sprites={own.map(({ id }) => scene.sprites[id])}
          lifted={choosing.lifted}
          playable={(tile) => !!choosing.discardOf(tile)}
          onlift={(id) => (choosing.lifted = id)}
          onthrow={(id) => choosing.throw(scene.sprites[id])}
        />
        <Questions box={scene.plan.field} {choosing} facts={opened.facts} />
      {/if}
    {/snippet}
  </Board>
</div>

<style>
  .table {
    height: 100%;
  }
  .strip {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    height: 100%;
    line-height: 1.1;
  }
  p,
  button {
    margin: 0;
    padding: 0.5em 0.7em;
    border-radius: 1em;
    background: var(--card);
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
