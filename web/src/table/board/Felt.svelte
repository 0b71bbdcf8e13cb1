<!-- The table itself, under its lamp: the room, the wooden rim, the cloth, and the paints that tiles share. -->
<script lang="ts">
  import { rounded } from './blocks';
  import { between, type Box } from './geometry';
  import type { Plan } from './plan';

  /** A `plain` cloth has no line round the rivers. */
  let { plan, plain = false }: { plan: Plan; plain?: boolean } = $props();

  const PAINTS = {
    face: ['#ffffff', '#fcf9ee', '#ece5cf'],
    wild: ['#fffbea', '#ffefd0', '#fbdfb4'],
    lit: ['#fff8c9', '#ffe888', '#f8d25a'],
    dim: ['#cfcabb', '#c6c0ac', '#b7b098'],
    back: ['#63b0f6', '#3484dc', '#2668c0'],
  };

  /** A soft shadow is strokes of these widths, in rims. A blur would be slow to paint. */
  const SPREADS = [3, 2.5, 2.05, 1.6, 1.2, 0.8, 0.45];

  const { camera, table, screen } = $derived(plan);
  const { felt, rim } = $derived(table);

  const corners = ({ x, y, w, h }: Box, by: number, drop = 0) => {
    const box = between(x - by, y - by, x + w + by, y + h + by);
    return [
      [box.x, box.y],
      [box.x + box.w, box.y],
      [box.x + box.w, box.y + box.h],
      [box.x, box.y + box.h],
    ].map(([x, y], place) => {
      const point = camera.toScreen({ x, y });
      return { x: point.x, y: point.y + (place < 2 ? drop : 0) };
    });
  };
  /** The outline that lies `by` rims outside the cloth. */
  const edge = (by: number, drop = 0) => rounded(corners(felt, by * rim, drop), rim * (1.1 + by));
  const cloth = $derived(edge(0));
  const lamp = $derived(`${camera.origin.x - screen.width * 0.04}px ${camera.origin.y}px`);
</script>

<div class="room" style:--lamp={lamp} aria-hidden="true" data-backdrop>
  <svg>
    <defs>
      {#each Object.entries(PAINTS) as [name, colours] (name)}
        <linearGradient id="tile-{name}" x2="0.5" y2="1">
          {#each colours as colour, place (place)}<stop offset={place / 2} stop-color={colour} />{/each}
        </linearGradient>
      {/each}
      <linearGradient id="rim-wood" x2="1" y2="0.5">
        <stop stop-color="#5a2a14" />
        <stop offset="0.3" stop-color="#98552a" />
        <stop offset="0.55" stop-color="#7a3c1b" />
        <stop offset="1" stop-color="#47200f" />
      </linearGradient>
    </defs>
    {#each SPREADS as spread (spread)}
      <path d={edge(1.3)} fill="none" stroke="#00000017" stroke-width={rim * spread} />
    {/each}
    <path d={edge(1.3)} fill="url(#rim-wood)" stroke="#200d05" />
    <path d={edge(1.12)} fill="none" stroke="#00000030" stroke-width={rim * 0.3} />
    <path d={edge(0.68)} fill="none" stroke="#ffd9a826" stroke-width={rim * 0.42} />
    <path d={edge(0.72)} fill="none" stroke="#ffe6c230" stroke-width={rim * 0.12} />
    <path d={edge(0.14)} fill="#2a1208" stroke="#e3b866" stroke-width={rim * 0.1} />
  </svg>
  <div class="cloth" style:clip-path="path('{edge(0, rim * 0.22)}')">
    <svg fill="none">
      {#each SPREADS as spread (spread)}
        <path d={cloth} stroke="#00180e11" stroke-width={rim * spread} />
      {/each}
      {#if !plain}<path
          d={rounded(corners(table.inside, 1), rim)}
          stroke="#d8ffe91c"
          stroke-width="1.2"
          fill="#c8ffe008"
        />{/if}
    </svg>
  </div>
</div>

<style>
  .room,
  .cloth,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .room {
    background:
      radial-gradient(ellipse 75% 75% at var(--lamp), #ffb45c1f 35%, #000000b3),
      repeating-linear-gradient(90deg, #0003 0 1px, #ffffff05 1px 3px, #0000 3px 54px), #553522;
    /* A layer of its own, so that a tile's move does not paint the cloth again. */
    will-change: transform;
  }
  .cloth {
    background:
      url('../../assets/felt.svg'),
      radial-gradient(ellipse 72% 78% at var(--lamp), #31a57b, #1d825e 42%, #105a41 78%, #0a402f);
  }
</style>
