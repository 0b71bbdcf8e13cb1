<!-- What is drawn in a few paths under the single tiles: every shadow, and the walls. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { shadow, type Block } from './blocks';
  import type { Side } from './geometry';
  import { JOURNEY_MS } from './journeys';
  import type { Sprite } from './sprites';
  import { joined } from './walls';

  interface Props {
    sprites: Sprite[];
    tempo: number;
    /** The rivers are hidden, and cast no shadow. */
    cleared: boolean;
    wallSunk: boolean;
  }

  let { sprites, tempo, cleared, wallSunk }: Props = $props();

  /** Each has paths of its own, so that a draw changes only one side's. */
  const FAR_TO_NEAR: Side[] = ['top', 'left', 'right', 'bottom'];
  const cast = new WeakMap<Block, string>();

  function shadowOf({ block }: Sprite): string {
    if (!cast.has(block)) cast.set(block, shadow(block));
    return cast.get(block)!;
  }

  /** The sprites as they were a journey ago. A shadow waits for its tile to come down. */
  let earlier = $state.raw<Sprite[]>();
  $effect(() => {
    const now = sprites;
    setTimeout(() => (earlier = now), JOURNEY_MS * Math.sqrt(tempo));
  });

  function hasLanded({ id, zone, block, before }: Sprite): boolean {
    if (!before || prefersReducedMotion.current) return true;
    const then = earlier?.[id] ?? before;
    return then.zone === zone && then.block.stands === block.stands;
  }

  const wall = $derived(sprites.filter(({ zone }) => zone === 'wall'));
  const level = (side: Side, level: number) =>
    joined(wall.filter((it) => it.side === side && it.raised === level).map(({ block }) => block));
  const shadows = (...zones: Sprite['zone'][]) =>
    sprites
      .filter((sprite) => zones.includes(sprite.zone) && hasLanded(sprite))
      .map(shadowOf)
      .join('');
</script>

{#snippet bricks({ far, near, front }: ReturnType<typeof level>)}
  <path class="far" d={far} />
  <path class="near" d={near} />
  <path class="front" d={front} />
{/snippet}

<svg aria-hidden="true" data-backdrop data-wall={wall.length}>
  <path class="shadow" d={shadows('rack', 'meld', 'aside')} />
  <path class="shadow" d={cleared ? '' : shadows('river')} />
</svg>
{#each FAR_TO_NEAR as side (side)}
  {const lower = $derived(level(side, 0))}
  <svg
    class={['solid back', { sunk: wallSunk && side === 'bottom' }]}
    aria-hidden="true"
    data-wall-side={side}
  >
    <path class="shadow" d={lower.shadow} />
    {@render bricks(lower)}
    {@render bricks(level(side, 1))}
  </svg>
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    transition: opacity 0.18s;
  }
  .sunk {
    opacity: 0;
  }
  .shadow {
    fill: #00180e59;
    stroke: #00180e24;
    stroke-width: 4;
    stroke-linejoin: round;
  }
  .front {
    fill: #3a86d8;
  }
</style>
