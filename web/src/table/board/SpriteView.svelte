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
    wild: boolean;
    lit: boolean;
    dim: boolean;
    lifted: boolean;
    /** Stretches every journey. */
    tempo: number;
  }

  let { sprite, axis, wild, lit, dim, lifted, tempo }: Props = $props();

  const ABOVE_ALL = 900_000;

  const { block, tile, zone } = $derived(sprite);
  const box = $derived(faceBox(block));
  const paths = $derived(outlines({ ...block, x: box.w / 2, y: box.h / 2 }, !!tile));
  const paint = $derived(!tile ? 'back' : lit ? 'lit' : dim ? 'dim' : wild ? 'wild' : 'face');
  const onFace = $derived.by(() => {
    const { across: u, down: v } = block;
    return `matrix(${[u.x / 100, u.y / 100, v.x / 124, v.y / 124, (box.w - u.x - v.x) / 2, (box.h - u.y - v.y) / 2]})`;
  });
  // Nearer tiles hide further ones, and in a row those towards the middle hide their neighbours' sides.
  const depth = $derived(
    Math.round(block.y + (sprite.raised ?? 0) * 16) * 200 - Math.round(Math.abs(block.x - axis) / 5),
  );
  const place = $derived(
    `left:${box.x}px;top:${box.y}px;width:${box.w}px;height:${box.h}px;z-index:${zone === 'stage' ? ABOVE_ALL : depth}`,
  );

  function travel(element: HTMLElement) {
    const { before } = sprite;
    const way = before && !prefersReducedMotion.current && journey(before, sprite);
    if (!way) return;
    const stretch = Math.sqrt(untrack(() => tempo));
    const timing = {
      duration: way.duration * stretch,
      delay: way.delay * stretch,
      fill: 'backwards',
    } as const;
    const animation = element.animate(way.frames, timing);
    if (before.zone === zone || block.stands) return;
    element.toggleAttribute('data-flying', true);
    animation.onfinish = () => element.removeAttribute('data-flying');
  }
</script>

<div class={[zone, { lifted }]} data-zone={zone} data-seat={sprite.seat} style={place} {@attach travel}>
  {#if sprite.turning}
    <Turning {tile} width={box.w} after={(JOURNEY_MS + sprite.order! * TURN_MS) * tempo} {wild} {lit} />
  {:else}
    <svg class={['solid', paint, { wild, lit, latest: sprite.latest }]} data-tile={tile}>
      <path class="far" d={paths.far} />
      {#if paths.farTop}<path class="far top" d={paths.farTop} />{/if}
      <path class="near" d={paths.near} />
      {#if paths.nearTop}<path class="near top" d={paths.nearTop} />{/if}
      <path class="front" d={paths.front} fill="url(#tile-{paint})" />
      {#if tile}<g transform={onFace}><Print {tile} {wild} /></g>{/if}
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
  .hand .face,
  .hand .wild {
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
