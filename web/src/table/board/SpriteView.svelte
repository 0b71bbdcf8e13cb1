<!-- A tile on the table. Given a new place, it travels there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Print from '../../lib/tiles/Print.svelte';
  import { TURN_MS } from '../timing';
  import { faceBox, outlines } from './blocks';
  import { journey, JOURNEY_MS } from './journeys';
  import type { Sprite } from './sprites';
  import Turning from './Turning.svelte';

  interface Props {
    sprite: Sprite;
    /** Where across the screen the viewer sits. */
    axis: number;
    /** Stretches every journey. */
    tempo: number;
  }

  let { sprite, axis, tempo }: Props = $props();

  const ABOVE_ALL = 900_000;

  // One value for all, since a hundred tiles with a dozen each are slow to make and to keep up.
  const drawn = $derived.by(() => {
    const { block, tile, zone, lit, dim, wild, latest, lifted, raised = 0 } = sprite;
    const { x, y, w, h } = faceBox(block);
    const { across: u, down: v } = block;
    const paint = !tile ? 'back' : lit ? 'lit' : dim ? 'dim' : wild ? 'wild' : 'face';
    // Nearer tiles hide further ones, and in a row those towards the middle hide their neighbours' sides.
    const depth = Math.round(block.y + raised * 16) * 200 - Math.round(Math.abs(block.x - axis) / 5);
    return {
      ...outlines({ ...block, x: w / 2, y: h / 2 }, !!tile),
      paint,
      ...{ x, y, w, h },
      outer: lifted ? `${zone} lifted` : zone,
      inner: `solid ${paint}${wild ? ' wild' : ''}${latest ? ' latest' : ''}`,
      depth: zone === 'stage' ? ABOVE_ALL : depth,
      onFace: `matrix(${[u.x / 100, u.y / 100, v.x / 124, v.y / 124, (w - u.x - v.x) / 2, (h - u.y - v.y) / 2]})`,
    };
  });
  const tile = $derived(sprite.tile);

  function travel(element: HTMLElement) {
    const { before, zone, block } = sprite;
    const way = before && !prefersReducedMotion.current && journey(before, sprite);
    if (!way) return;
    const stretch = Math.sqrt(untrack(() => tempo));
    const animation = element.animate(way.frames, way.duration * stretch);
    if (before.zone === zone || block.stands) return;
    element.toggleAttribute('data-flying', true);
    animation.onfinish = () => element.removeAttribute('data-flying');
  }
</script>

<div
  class={drawn.outer}
  data-zone={sprite.zone}
  data-seat={sprite.seat}
  style:left="{drawn.x}px"
  style:top="{drawn.y}px"
  style:width="{drawn.w}px"
  style:height="{drawn.h}px"
  style:z-index={drawn.depth}
  {@attach travel}
>
  {#if sprite.turning}
    <Turning
      {tile}
      width={drawn.w}
      after={(JOURNEY_MS + sprite.order! * TURN_MS) * tempo}
      wild={sprite.wild}
      lit={sprite.lit}
    />
  {:else}
    <svg class={drawn.inner} data-tile={tile}>
      <path class="far" d={drawn.far} />
      <path class="near" d={drawn.near} />
      {#if drawn.farTop}
        <path class="far top" d={drawn.farTop} />
        <path class="near top" d={drawn.nearTop} />
      {/if}
      <path class="front" d={drawn.front} fill="url(#tile-{drawn.paint})" />
      {#if tile}<g transform={drawn.onFace}><Print {tile} wild={sprite.wild} /></g>{/if}
    </svg>
  {/if}
</div>

<style>
  div,
  svg {
    position: absolute;
  }
  div:global([data-flying]) {
    z-index: 900001 !important;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .hand {
    border-radius: 14%;
    box-shadow: 2px 3px 5px #00140c99;
    transition: transform 0.12s ease-out;
  }
  .lifted {
    transform: translateY(-16%);
  }
  .stage {
    border-radius: 14%;
    box-shadow:
      0.25em 0.75em 0.7em 0.1em #00140ca6,
      0 0.2em 1.1em 0.25em #ffe9a655;
  }
  .hand > svg.solid:is(.face, .wild):not(.lit, .dim) {
    --near: #e9e3cf;
    --far: #3484dc;
  }
  .dim g {
    opacity: 0.8;
  }
  .lit .front,
  .latest .front {
    stroke: #f0a000;
    stroke-width: 1.6;
  }
  .latest .front {
    stroke: #ff7a1a;
    stroke-width: 2.4;
  }
</style>
