<!-- Draws a position, filling its parent. It takes no part in play, so a replay can show any moment with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { fit } from '../../lib/ui/fit';
  import type { Position } from '../position';
  import Place from './Place.svelte';
  import { TOOL } from './plan';
  import SeatLabel, { type Person } from './SeatLabel.svelte';
  import { arrange, planFor, type BoardFacts, type Scene, type Sprite } from './scene';
  import SpriteView from './SpriteView.svelte';
  import Centre from './Centre.svelte';

  interface Props {
    position: Position;
    facts: BoardFacts;
    /** The seat at the bottom. */
    viewer: number;
    /** The seats whose concealed tiles show. All do once the hand has ended. */
    faceUp: number[];
    /** By seat. */
    people: Person[];
    /** Such as the number of the hand. */
    heading?: string;
    /** The id of the piece that is raised. */
    lifted?: number | null;
    lit?: (sprite: Sprite) => boolean;
    dim?: (sprite: Sprite) => boolean;
    tempo?: number;
    /** The rivers and the middle make way for the birds. */
    cleared?: boolean;
    /** The top left corner, with room for one icon button, and the top right, which takes what it needs. */
    menu?: Snippet;
    tools?: Snippet;
    /** The two strips above the hand. Without controls the hint has both. */
    hint?: Snippet;
    controls?: Snippet;
    /** The share of the controls' strip, from its left, that is empty and that the hint may have. */
    unused?: number;
    /** A seat's picture, for plates that have room for one. */
    portrait?: Snippet<[seat: number]>;
    /** Anything else, placed by the scene. */
    children?: Snippet<[Scene]>;
  }

  let {
    position,
    facts,
    viewer,
    faceUp,
    people,
    heading = '',
    lifted = null,
    lit,
    dim,
    tempo = 1,
    cleared = false,
    menu,
    tools,
    hint,
    controls,
    unused = 0,
    portrait,
    children,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let toolsWidth = $state(0);
  const corner = $derived(Math.max(2 * TOOL, toolsWidth));
  const players = $derived(facts.players);
  const plan = $derived(
    planFor({ width, height, players, large: settings.large, oneRow: settings.oneRow, corner }),
  );
  const scene = $derived(arrange(position, facts, plan, viewer, faceUp));

  // A tile that is offered face down goes round in secret, so it is nobody's turn that others may know of.
  const turn = $derived(position.ended || position.stage?.kind === 'offered' ? null : position.turn);
  const hintBox = $derived.by(() => {
    if (!controls) return plan.idleHint;
    return plan.hint.y === plan.controls.y
      ? { ...plan.hint, w: plan.hint.w + unused * plan.controls.w }
      : plan.hint;
  });
  const { stage } = $derived(position);
  const who = $derived(stage && stage.kind !== 'offered' ? people[stage.seat].name : '');
  const caption = $derived(stage ? t(`table.stage.${stage.kind}`) : plan.header.title ? '' : heading);
</script>

<div class="board felt" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}
    <div class={['scene', plan.shape, { cleared }]} style:--text="{plan.text}px">
      <Place box={plan.well} name="well" layer="ground">
        <Centre
          {who}
          {caption}
          left={Math.max(0, position.wall.length - facts.reserve)}
          turn={turn === null ? null : scene.sides[turn]}
          words={plan.words}
          empty={!stage}
          compass={plan.shape === 'wide' ? scene.sides : []}
        />
      </Place>
      {#each scene.trays as { seat, box } (seat)}
        <Place {box} layer="ground"><div class="tray"></div></Place>
      {/each}
      <div class="tiles" aria-hidden="true">
        {#each scene.sprites as sprite (sprite.id)}
          <SpriteView
            {sprite}
            {plan}
            {tempo}
            side={sprite.seat === undefined ? 'bottom' : scene.sides[sprite.seat]}
            wild={!!sprite.tile &&
              sprite.tile === facts.wild &&
              (sprite.zone === 'hand' || sprite.zone === 'rack')}
            lit={!!lit?.(sprite)}
            dim={!!dim?.(sprite)}
            lifted={sprite.id === lifted && sprite.zone === 'hand'}
          />
        {/each}
      </div>
      {#each scene.trays as { seat, box, count } (seat)}
        <Place {box}><b class="pile" data-tray={seat} aria-hidden="true">{count}</b></Place>
      {/each}
      {#if menu}<Place box={plan.header.menu} name="menu">
          <div class="corner">{@render menu()}</div>
        </Place>{/if}
      {#if tools}<Place box={plan.header.tools} name="tools">
          <div class="corner" bind:clientWidth={toolsWidth}>{@render tools()}</div>
        </Place>{/if}
      {#if plan.header.title}
        <Place box={plan.header.title} name="title" layer="ground">
          <p class="title" {@attach fit}>{heading}</p>
        </Place>
      {/if}
      {#each position.players as player, seat (seat)}
        {const box = $derived(plan.seats[scene.sides[seat]].plate)}
        <Place {box} name="plate">
          <SeatLabel
            person={people[seat]}
            {player}
            {seat}
            active={position.ended ? position.ended.winners.includes(seat) : turn === seat}
            lines={box.h / (plan.text * 1.2)}
            portrait={plan.portraits ? portrait : undefined}
          />
        </Place>
      {/each}
      {#if controls}<Place box={plan.controls} name="controls">{@render controls()}</Place>{/if}
      {#if hint}<Place box={hintBox} name="hint">{@render hint()}</Place>{/if}
      {@render children?.(scene)}
    </div>
  {/if}
</div>

<style>
  .board {
    position: relative;
    flex: 1;
    height: 100%;
    overflow: hidden;
    background:
      url('../../assets/felt.svg'),
      radial-gradient(ellipse 75% 70% at 50% 42%, #28926d, #186c50 55%, #0b402f 100%);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
  }
  .scene,
  .tiles {
    position: absolute;
    inset: 0;
  }
  .scene {
    font-size: var(--text);
    box-shadow: inset 0 0 2.5em #00140c80;
  }
  .wide {
    box-shadow:
      inset 0 0 0 5px #3d2210,
      inset 0 0 0 6px #b98d45,
      inset 0 0 0 7px #00000073,
      inset 0 4px 4em #00140ca6;
  }
  .tiles {
    z-index: 1;
    pointer-events: none;
  }
  .cleared :global(:is([data-zone='river'], [data-zone='stage'], [data-place='well'] :is(span, b))) {
    visibility: hidden;
    opacity: 0;
    transition: 0.3s;
  }
  .title {
    display: flex;
    align-items: center;
    height: 100%;
    margin: 0;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.92em;
    word-break: keep-all;
    line-height: 1.2;
  }
  .corner {
    display: flex;
    width: max-content;
    height: 100%;
    margin-left: auto;
    font-size: 17px;
  }
  .corner > :global(.button) {
    --side: 40px;
    font-size: inherit;
  }
  .tray {
    position: absolute;
    inset: -3px;
    border-radius: 6px;
    background: #6d4213;
    box-shadow: 0 0 0 1px var(--gold);
  }
  .pile {
    position: absolute;
    right: -4px;
    bottom: -4px;
    min-width: 1.15em;
    border-radius: 50%;
    background: var(--gold);
    color: #3b2703;
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
  }
</style>
