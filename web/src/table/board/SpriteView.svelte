<!-- A tile on the table. Given a new spot, it travels there. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { TURN_MS } from '../timing';
  import { boxOf, type Side } from './geometry';
  import type { Plan } from './plan';
  import type { Sprite } from './scene';
  import Standing from './Standing.svelte';
  import Turning from './Turning.svelte';

  interface Props {
    sprite: Sprite;
    plan: Plan;
    side: Side;
    wild: boolean;
    lit: boolean;
    dim: boolean;
    lifted: boolean;
    /** Stretches every journey. */
    tempo: number;
  }

  let { sprite, plan, side, wild, lit, dim, lifted, tempo }: Props = $props();

  const JOURNEY_MS = 300;

  const box = $derived(boxOf(sprite));
  const rise = $derived((sprite.level ?? 0) * sprite.width * 0.2);
  let element = $state<HTMLElement>();
  let last: { sprite: Sprite; plan: Plan } | undefined;

  $effect(() => {
    // A new plan is a new screen, not a move.
    if (element && last?.plan === plan && !prefersReducedMotion.current) travel(element, last.sprite, sprite);
    last = { sprite, plan };
  });

  function travel(element: HTMLElement, from: Sprite, to: Sprite) {
    if (from.x === to.x && from.y === to.y && from.width === to.width) return;
    const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    const start = `${shift} rotate(${from.turn - to.turn}deg) scale(${from.width / to.width})`;
    const timing: KeyframeAnimationOptions = {
      duration: JOURNEY_MS * Math.sqrt(tempo),
      // Tiles leave the wall in a ripple rather than a block.
      delay: from.zone === 'wall' && to.zone !== 'stage' ? (to.id % 13) * 12 : 0,
      easing: 'cubic-bezier(.25,.8,.3,1)',
      fill: 'backwards',
    };
    element.animate({ transform: [start, 'none'], opacity: [from.hidden ? 0 : 1, 1] }, timing);
    if (from.zone !== to.zone) element.animate({ zIndex: [9000, 9000] }, timing);
  }
</script>

{#if !sprite.hidden}
  <div
    bind:this={element}
    class={[sprite.zone, { lifted }]}
    data-zone={sprite.zone}
    data-seat={sprite.seat}
    style:left="{box.x}px"
    style:top="{box.y - rise}px"
    style:z-index={Math.round(sprite.y) + (sprite.level ?? 0) * 40 + (sprite.over ?? 0)}
    style:--tile-width="{sprite.width}px"
  >
    {#if sprite.zone === 'rack' && !sprite.tile}
      <Standing {side} />
    {:else if sprite.turning === undefined}
      <Tile tile={sprite.tile} turn={sprite.turn} {wild} {lit} {dim} />
    {:else}
      <Turning tile={sprite.tile} after={(JOURNEY_MS + sprite.turning * TURN_MS) * tempo} {wild} {lit} />
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    display: flex;
  }
  .hand {
    transition: transform 0.12s ease-out;
  }
  .lifted {
    transform: translateY(-15%);
  }
  .stage {
    filter: drop-shadow(0 3px 6px #0008);
  }
</style>
