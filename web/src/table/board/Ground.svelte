<!-- What is drawn in a few paths under the single tiles: every shadow, and the walls. -->
<script lang="ts">
  import { shadow, type Block } from './blocks';
  import type { Sprite } from './sprites';
  import { joined } from './walls';

  let { sprites }: { sprites: Sprite[] } = $props();

  const cast = new WeakMap<Block, string>();

  function shadowOf({ block }: Sprite): string {
    if (!cast.has(block)) cast.set(block, shadow(block));
    return cast.get(block)!;
  }

  const wall = $derived(sprites.filter(({ zone }) => zone === 'wall'));
  const levels = $derived(
    [0, 1].map((level) => joined(wall.filter(({ raised }) => raised === level).map(({ block }) => block))),
  );
  const loose = $derived(
    sprites.filter(({ zone }) => zone !== 'wall' && zone !== 'stage' && zone !== 'hand'),
  );
</script>

<svg aria-hidden="true" data-backdrop data-wall={wall.length}>
  <path class="shadow" d={levels[0].shadow} />
  <path class="shadow" d={loose.map(shadowOf).join('')} />
  {#each levels as { far, near, front }, level (level)}
    <g class="solid back">
      <path class="far" d={far} />
      <path class="near" d={near} />
      <path class="front" d={front} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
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
