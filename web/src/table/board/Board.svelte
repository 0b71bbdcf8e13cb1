<!-- Draws a position, filling its parent. It takes no part in play, so a replay can show any moment with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { settings } from '../../lib/settings.svelte';
  import type { Position } from '../position';
  import Compass from './Compass.svelte';
  import { offerSurface } from './context.svelte';
  import Corners from './Corners.svelte';
  import Felt from './Felt.svelte';
  import { clamp, sideOf, type Box } from './geometry';
  import Place from './Place.svelte';
  import { planFor } from './plan';
  import { capacityFor, planMiddle } from './rivers';
  import { arrange, inPlay, type BoardFacts, type Scene } from './scene';
  import { TOOL } from './screen';
  import SeatLabel, { type Person } from './SeatLabel.svelte';
  import { carriedOver, type Sprite } from './sprites';
  import TileLayer from './TileLayer.svelte';
  import ToastRoom from './ToastRoom.svelte';
  import { buildWalls, fitsOneSide } from './walls';

  interface Props {
    position: Position;
    facts: BoardFacts;
    /** The seat at the bottom. */
    viewer: number;
    /** The seats whose concealed tiles show. All do once the hand has ended. */
    faceUp: number[];
    /** At the end, the seats whose tiles have yet to fall over. */
    standing?: number[];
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
    /** Play is held up, and the table is dimmed. */
    held?: boolean;
    /** The top left corner, with room for one icon button, and the top right, which takes what it needs. */
    menu?: Snippet;
    tools?: Snippet;
    /** Lines about the state of the table, above it. The table makes room for them. */
    banners?: Snippet;
    /** The two strips above the hand. Without controls the hint has both. */
    hint?: Snippet<[Box]>;
    controls?: Snippet;
    /** The hint is a line of words, which can keep below the near wall. */
    brief?: boolean;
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
    standing = [],
    people,
    heading = '',
    lifted = null,
    lit,
    dim,
    tempo = 1,
    cleared = false,
    held = false,
    menu,
    tools,
    banners,
    hint,
    controls,
    brief = false,
    unused = 0,
    portrait,
    children,
  }: Props = $props();

  /** What the header needs for the far plate, beside its buttons. */
  const FAR_PLATE = 130;
  const STEPS = 4;
  /** The table draws back from a card only while its discards stay so wide. Otherwise the card takes its place. */
  const LEGIBLE = 16.5;

  let width = $state(0);
  let height = $state(0);
  let toolsWidth = $state(0);
  let bannersHeight = $state(0);
  let toastsHeight = $state(0);
  const surface = offerSurface(() => scene);
  const corner = $derived(Math.max(TOOL, toolsWidth));
  const fills = $derived(
    !!document.fullscreenEnabled && width >= 2 * TOOL + corner + FAR_PLATE * (settings.large ? 1.6 : 1),
  );
  const { players, sides: stacks } = $derived(facts);
  const screen = $derived({
    width,
    height,
    players,
    large: settings.large,
    oneRow: settings.oneRow,
    corners: [fills ? 2 * TOOL : TOOL, corner] as [number, number],
    banners: bannersHeight + toastsHeight,
  });
  const capacity = $derived(capacityFor(Math.max(...position.players.map(({ river }) => river.length))));
  const short = $derived(fitsOneSide(position.wall.length, stacks));
  const whole = $derived(planFor({ ...screen, aside: false }));
  const wanted = $derived(surface.asides > 0);
  const drawnBack = $derived(wanted && planFor({ ...screen, aside: true }));
  const plan = $derived(
    drawnBack && planMiddle(drawnBack, capacity, short).size >= LEGIBLE ? drawnBack : whole,
  );
  const middle = $derived(planMiddle(plan, capacity, short));
  const sides = $derived(Array.from({ length: players }, (_, seat) => sideOf(seat, viewer, players)));
  const bricks = $derived(buildWalls(plan, stacks, sides[0]));
  const open = $derived(
    [...position.players.keys()].filter(
      (seat) => faceUp.includes(seat) || (position.ended && !standing.includes(seat)),
    ),
  );

  const arranged = $derived(arrange(position, { plan, middle, bricks }, viewer, open));

  let last: Scene | undefined;
  const scene: Scene = $derived.by(() => {
    const marked = arranged.sprites.map((sprite) => (sprite.zone === 'wall' ? sprite : withMarks(sprite)));
    // A new plan is a new screen, not a move.
    const sprites = last?.plan === plan ? carriedOver(last.sprites, marked) : marked;
    const same =
      last?.sprites === sprites && last.well === arranged.well && last.sides[0] === arranged.sides[0];
    return same ? last! : (last = { ...arranged, sprites });
  });

  function withMarks(sprite: Sprite): Sprite {
    const { id, tile, zone } = sprite;
    return {
      ...sprite,
      wild: !!tile && tile === facts.wild && (zone === 'hand' || zone === 'rack'),
      lit: !!lit?.(sprite),
      dim: !!dim?.(sprite),
      lifted: id === lifted && zone === 'hand',
    };
  }

  /** The board is built in steps, a frame each, so that a slow phone does not stall on it. */
  let built = $state(0);
  $effect(() => {
    if (built === STEPS) return;
    requestAnimationFrame(() => setTimeout(() => built++));
  });

  // A tile that is offered face down goes round in secret, so it is nobody's turn that others may know of.
  const turn = $derived(position.ended || position.stage?.kind === 'offered' ? null : position.turn);
  const spacious = $derived(plan.controls.h > 60);
  const hintBox = $derived.by(() => {
    const { idleHint, nearWallFoot } = plan;
    const below = brief ? clamp(0, nearWallFoot - idleHint.y, idleHint.h - 28) : 0;
    if (!controls) return { ...idleHint, y: idleHint.y + below, h: idleHint.h - below };
    return plan.hint.y === plan.controls.y
      ? { ...plan.hint, w: plan.hint.w + unused * plan.controls.w }
      : plan.hint;
  });
  const wallSunk = $derived(plan.nearWallFoot > (controls || !brief ? plan.strip : hintBox).y + 2);
  const stage = $derived(inPlay(position));
  const who = $derived(stage && stage.kind !== 'offered' ? people[stage.seat].name : '');
  const caption = $derived(stage ? t(`table.stage.${stage.kind}`) : heading);
</script>

<div class="board felt" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height && built}
    <div class={['scene', { cleared, spacious }]} style:--text="{plan.text}px">
      <Felt {plan} />
      <Corners {plan} {fills} {menu} {tools} bind:toolsWidth />
      {#if built > 1}
        <TileLayer {scene} {tempo} {cleared} {held} {wallSunk} />
      {/if}
      {#if built > 2}
        <div class="on-table" style:--text="{plan.tableText}px">
          <Compass
            well={middle.well}
            {who}
            {caption}
            left={Math.max(0, position.wall.length - facts.reserve)}
            turn={turn === null ? null : sides[turn]}
            {sides}
            tilt={plan.camera.tilt}
          />
        </div>
        {#each position.players as player, seat (seat)}
          {const box = $derived(plan.seats[sides[seat]].plate)}
          {const text = $derived(seat === viewer ? plan.text : plan.tableText)}
          <div class="on-table" style:--text="{text}px">
            <Place {box} name="plate">
              <SeatLabel
                person={people[seat]}
                {player}
                {seat}
                active={position.ended ? position.ended.winners.includes(seat) : turn === seat}
                lines={box.h / (text * 1.2)}
                portrait={plan.portraits ? portrait : undefined}
              />
            </Place>
          </div>
        {/each}
      {/if}
      {#if built > 3}
        {#if controls}<Place box={plan.controls} name="controls">{@render controls()}</Place>{/if}
        {#if hint}<Place box={hintBox} name="hint">{@render hint(hintBox)}</Place>{/if}
        {@render children?.(scene)}
        <ToastRoom top={bannersHeight} bind:height={toastsHeight} />
      {/if}
      <div class="banners" bind:offsetHeight={bannersHeight}>{@render banners?.()}</div>
    </div>
  {/if}
</div>

<style>
  .board {
    position: relative;
    flex: 1;
    height: 100%;
    overflow: hidden;
    background: #14573f;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
  }
  .scene {
    position: absolute;
    inset: 0;
  }
  .scene,
  .on-table {
    font-size: var(--text);
  }
  .cleared
    :global(
      :is(
        [data-zone='river'],
        [data-zone='stage'],
        [data-place='well'],
        [data-place='title'],
        [data-place='count']
      )
    ) {
    /* Unlike `visibility`, it does not have all within styled again. */
    display: none;
  }
  .banners {
    position: absolute;
    inset: 0 0 auto;
    z-index: 5;
    max-height: 30%;
    overflow-y: auto;
    font-size: var(--small);
  }
</style>
