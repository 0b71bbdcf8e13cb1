<!-- The middle of the table: a compass that lights up towards the seat on turn, a caption, and the tiles left. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { fit, fitted, shrink } from '../../lib/ui/fit';
  import { rounded } from './blocks';
  import { SIDES, type Side } from './geometry';
  import Place from './Place.svelte';
  import type { Well } from './rivers';

  interface Props {
    well: Well;
    /** The name that goes before the caption. */
    who: string;
    caption: string;
    left: number;
    turn: Side | null;
    /** By seat. */
    sides: Side[];
    tilt: number;
  }

  let { well, who, caption, left, turn, sides, tilt }: Props = $props();

  /** A name gets somewhat smaller before it is cut, so that only a long typed one ends in an ellipsis. */
  const fitCaption = fitted((box) => {
    shrink(box);
    const name = box.querySelector('bdi');
    let size = parseFloat(getComputedStyle(box).fontSize);
    const least = Math.max(11, size * 0.6);
    while (name && size > least && name.scrollWidth > name.clientWidth) box.style.fontSize = `${--size}px`;
  });

  const FEW = 8;
  /** Towards each side, in the order of `SIDES`. */
  const WAYS = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];

  /** A point of the dial, which reaches from -1 to 1, in a view box of 100. */
  const at = (x: number, y: number) => ({ x: 50 + 48 * x * (1 + 0.035 * tilt * y), y: 47 + 46 * y });
  const square = (size: number, radius: number) =>
    rounded([at(-size, -size), at(size, -size), at(size, size), at(-size, size)], radius);

  function wedge([x, y]: number[]): string {
    const corner = (out: number, along: number) => at(x * out + y * along, y * out + x * along);
    return rounded([corner(0.87, -0.78), corner(0.87, 0.78), corner(0.36, 0.28), corner(0.36, -0.28)], 4);
  }
</script>

<Place box={well.compass} name="well" layer="ground">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <defs>
      <linearGradient id="compass-case" x2="0.4" y2="1">
        <stop stop-color="#3d4a48" />
        <stop offset="1" stop-color="#18211f" />
      </linearGradient>
      <radialGradient id="compass-lamp" r="0.75">
        <stop stop-color="#fff0b0" />
        <stop offset="1" stop-color="#f0a92c" />
      </radialGradient>
    </defs>
    <path d={square(1, 16)} fill="#00180e59" transform="translate(3 8)" />
    <path d={square(1, 16)} fill="#0c1211" transform="translate(0 5)" />
    <path d={square(1, 16)} fill="url(#compass-case)" stroke="#d9b45a" stroke-width="1.3" />
    {#each SIDES as side, place (side)}
      {const seat = $derived(sides.indexOf(side))}
      {const { x, y } = $derived(at(WAYS[place][0] * 0.63, WAYS[place][1] * 0.63))}
      <g class={{ active: side === turn }} data-turn={side === turn ? side : null}>
        <path d={wedge(WAYS[place])} fill={side === turn ? 'url(#compass-lamp)' : '#0d1715'} />
        {#if seat >= 0}<text {x} y={y + 6.5}>{t(`table.wind.${seat}`)}</text>{/if}
      </g>
    {/each}
    <ellipse cx="50" cy="47" rx="14" ry="13.5" fill="#8c1418" stroke="#d9b45a" stroke-width="1.3" />
    <text class="emblem" x="50" y="53">鸟</text>
  </svg>
</Place>
{#if well.caption}
  <Place box={well.caption} name="title" layer="ground">
    <p class="caption" {@attach fitCaption}>
      {#if who}<bdi class="ellipsis">{who}</bdi>{/if} <span>{caption}</span>
    </p>
  </Place>
{/if}
<Place box={well.count} name="count" layer="ground">
  <p class={['count', { few: left <= FEW }]} data-left={left} {@attach fit}>
    {t('table.left', { count: left })}
  </p>
</Place>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: #a9b9a8;
    font: 700 18px var(--brush);
    text-anchor: middle;
  }
  .active text {
    fill: #5c1d00;
  }
  .emblem {
    fill: #ffe08a;
    font-size: 17px;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    column-gap: 0.25em;
    height: 100%;
    margin: 0;
    line-height: 1.15;
    text-align: center;
    text-shadow: 0 1px 2px #00180e;
    word-break: keep-all;
  }
  .caption {
    color: #e3f3e9;
  }
  bdi {
    max-width: 100%;
  }
  .count {
    color: #ffe08a;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .few {
    color: #ffc2b6;
  }
</style>
