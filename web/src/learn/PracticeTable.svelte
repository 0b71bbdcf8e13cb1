<!-- The real table with its own tiles and buttons, beside what the teacher says. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Action, Hints, Prompt, RuleFacts, Sighting } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { pictureNamed } from '../room/avatars';
  import Board from '../table/board/Board.svelte';
  import type { Sprite } from '../table/board/scene';
  import type { Person } from '../table/board/SeatLabel.svelte';
  import ActionBar from '../table/controls/ActionBar.svelte';
  import { PLACES } from '../table/controls/buttons';
  import { Choosing } from '../table/controls/choosing.svelte';
  import HandButtons from '../table/controls/HandButtons.svelte';
  import { isPointedOut } from '../table/controls/highlights';
  import { hintFor } from '../table/controls/hint';
  import HintLine from '../table/controls/HintLine.svelte';
  import Questions from '../table/controls/Questions.svelte';
  import { readinessAfter } from '../table/controls/waits';
  import type { TableEffects } from '../table/effects.svelte';
  import Effects from '../table/effects/Effects.svelte';
  import News from '../table/News.svelte';
  import { concealed, type Position } from '../table/position';
  import type { Frame } from './frame';

  interface Props {
    frame: Frame;
    facts: RuleFacts;
    seat: number;
    people: Person[];
    /** Takes the pieces that the learner threw. */
    positionAfter: (picked: readonly number[]) => Position;
    events?: readonly Sighting[];
    effects?: TableEffects;
    prompt: Prompt | null;
    hints?: Hints | null;
    /** Discards whose tiles are lit. */
    pointed?: readonly Action[];
    /** In place of the table's own hint. */
    warning?: string;
    onact: (action: Action) => void;
    /** Shows the way on. */
    onnext?: () => void;
    speech: Snippet;
  }

  let {
    frame,
    facts,
    seat,
    people,
    positionAfter,
    events = [],
    effects,
    prompt,
    hints = null,
    pointed = [],
    warning,
    onact,
    onnext,
    speech,
  }: Props = $props();

  /** The table is drawn for no less than this, and is shrunk where the teacher's words leave less. */
  const [SHORT, LONG] = [320, 568];

  const touch = new MediaQuery('(hover: none)');
  const upright = new MediaQuery('(orientation: portrait)');
  let width = $state(0);
  let height = $state(0);
  const scale = $derived(
    Math.min(1, width / (upright.current ? SHORT : LONG), height / (upright.current ? LONG : SHORT)),
  );

  const choosing = new Choosing(
    () => prompt,
    () => facts.assist,
    (_, action) => onact(action),
  );
  const promptId = $derived(prompt?.id);
  $effect(() => {
    void promptId;
    untrack(() => {
      choosing.begin();
      choosing.lifted = null;
    });
  });

  const position = $derived(positionAfter(choosing.picked));
  const own = $derived(position.ended ? [] : concealed(position.players[seat]));
  const lifted = $derived(own.find(({ id }) => id === choosing.lifted) ?? null);
  const offers = $derived(prompt?.offers ?? []);
  const discarding = $derived(offers.some(({ type }) => type === 'discard'));
  const told = $derived.by(() => {
    if (warning && !lifted) return { text: warning, waits: [], warning: true };
    const twoSteps = touch.current || settings.large;
    return hintFor({ position, events, seat, prompt, hints, lifted: lifted?.tile ?? null, facts, twoSteps });
  });
  const buttons = $derived(choosing.buttons(hints?.withheld ?? [], lifted));
  const name = (seat: number) => people[seat].name;

  const lit = (sprite: Sprite) =>
    (sprite.zone === 'hand' && pointed.some((it) => it.type === 'discard' && it.tile === sprite.tile)) ||
    isPointedOut(sprite, lifted?.tile ?? null, offers, hints?.declarable);
</script>

{#snippet actions()}<ActionBar
    {buttons}
    note={told.note}
    onpress={(pressed) => choosing.press(pressed, lifted)}
  />{/snippet}

<main data-practice>
  {@render speech()}
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    {#if scale}
      <div
        class="table"
        data-prompt={choosing.armed ? promptId : null}
        style:width="{width / scale}px"
        style:height="{height / scale}px"
        style:transform="scale({scale})"
      >
        <Board
          {position}
          {facts}
          viewer={seat}
          faceUp={[seat]}
          {people}
          lifted={lifted?.id}
          {lit}
          tempo={effects?.tempo}
          cleared={effects?.finale?.kind === 'birds'}
          controls={buttons.length ? actions : undefined}
          unused={Math.min(...buttons.map(({ place }) => place - 1)) / PLACES}
        >
          {#snippet menu()}<Button
              icon="close"
              aria-label={t('learn.leave')}
              onclick={frame.onleave}
            />{/snippet}
          {#snippet portrait(place)}<img src={pictureNamed(`bot-${place}`)} alt="" />{/snippet}
          {#snippet hint()}
            <div class="strip">
              {#if onnext}
                <Button kind="primary" data-next onclick={onnext}>{t('learn.next')}</Button>
              {:else if prompt}
                <HintLine hint={told} {facts} />
              {/if}
            </div>
          {/snippet}
          {#snippet children(scene)}
            <HandButtons
              sprites={own.map(({ id }) => scene.sprites[id])}
              lifted={lifted?.id ?? null}
              playable={(tile) => !!choosing.discardOf(tile)}
              readiness={(tile) => readinessAfter(tile, prompt, hints)}
              onlift={(id) => (choosing.lifted = id)}
              onthrow={(id) => choosing.throw(scene.sprites[id])}
            />
            <Questions box={scene.plan.field} {choosing} {facts} />
            {#if effects}<Effects {scene} {effects} family={facts.family} {name} />{/if}
          {/snippet}
        </Board>
      </div>
    {/if}
  </div>
</main>
<News events={effects?.news ?? []} family={facts.family} {name} {buttons} {discarding} />

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background: var(--felt-dark);
  }
  main > :global(.speech) {
    flex: none;
    width: clamp(11rem, 26vw, 22rem);
    margin: 0.3rem;
  }
  .room {
    position: relative;
    flex: 1;
    overflow: hidden;
    overflow: clip;
  }
  .table {
    position: absolute;
    transform-origin: 0 0;
  }
  img {
    display: block;
    width: var(--avatar, 40px);
    border-radius: 50%;
  }
  .strip {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .strip > :global([data-next]) {
    min-width: min(12rem, 90%);
    font-size: 1.35em;
  }
  @media (orientation: portrait) {
    main {
      flex-direction: column;
    }
    main > :global(.speech) {
      width: auto;
      min-height: min(7.4rem, 24%);
      max-height: 36%;
    }
    /* The table's own notices would cover the teacher's words. */
    :global(body:has([data-practice]) [popover].stack) {
      top: 37%;
    }
  }
</style>
