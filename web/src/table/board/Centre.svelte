<!-- The sunken middle of the table: whose turn it is, what is in play, and the tiles left. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { fit } from '../../lib/ui/fit';
  import type { Side } from './geometry';
  import type { Plan } from './plan';

  interface Props {
    /** The name that goes before the caption. */
    who: string;
    caption: string;
    left: number;
    turn: Side | null;
    words: Plan['words'];
    empty: boolean;
    /** The side of each seat, if there is room to show their winds. */
    compass: Side[];
  }

  let { who, caption, left, turn, words, empty, compass }: Props = $props();

  const FEW = 8;
</script>

<div class={['well', words, { empty, compass: compass.length }]}>
  {#if turn}{#key turn}<i class={turn}></i>{/key}{/if}
  {#each compass as side, seat (seat)}
    <b class={[side, { active: side === turn }]} aria-hidden="true">{t(`table.wind.${seat}`)}</b>
  {/each}
  {#if words !== 'count'}
    <span class="caption" {@attach fit}>
      {#if who}<bdi class="ellipsis">{who}</bdi>{/if} <span>{caption}</span>
    </span>
  {/if}
  <span class="emblem" aria-hidden="true" {@attach fit}>扎鸟</span>
  <span class={['left-over', { few: left <= FEW }]} data-left={left} {@attach fit}>
    {t('table.left', { count: left })}
  </span>
</div>

<style>
  .well {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    padding: 3px 5px;
    overflow: hidden;
    border-radius: 1.1em;
    background: radial-gradient(closest-side, #0f4a3799, #06291ecc 130%);
    box-shadow:
      inset 0 2px 9px #0009,
      0 1px 0 #ffffff26,
      0 0 0 1px #d9b45a40;
    line-height: 1.2;
  }
  .beside {
    grid-template: 100% / max(4em, 28%) minmax(0, 1fr) max(4em, 28%);
  }
  .count {
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .well > span {
    position: relative;
    max-width: 100%;
    white-space: nowrap;
  }
  .caption {
    display: flex;
    justify-content: center;
    column-gap: 0.25em;
    min-height: 1.2em;
    color: var(--muted);
  }
  .beside .caption,
  .compass .caption {
    flex-wrap: wrap;
  }
  bdi {
    min-width: 2em;
  }
  .emblem {
    color: #e9cf8a;
    font: 700 32px/1.2 var(--brush);
    opacity: 0;
    transition: opacity 0.3s;
  }
  .empty > .emblem {
    opacity: 0.2;
  }
  .left-over {
    color: var(--gold);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .few {
    color: #ffab9c;
  }
  .compass .caption,
  .compass .left-over {
    width: 43%;
    padding: 0.15em 0.3em;
  }
  .compass .caption {
    justify-self: start;
    justify-content: start;
  }
  .compass .left-over {
    justify-self: end;
    text-align: end;
  }
  b {
    position: absolute;
    inset: 7px 9px;
    display: grid;
    place-items: center;
    color: #e9cf8a;
    font: 700 1.3em/1 var(--brush);
    opacity: 0.45;
    transition: opacity 0.3s;
  }
  b.active {
    opacity: 1;
    text-shadow: 0 0 0.5em #ffcf5c;
  }
  b.top {
    align-items: start;
  }
  b.bottom {
    align-items: end;
  }
  b.left {
    justify-items: start;
  }
  b.right {
    justify-items: end;
  }
  i {
    position: absolute;
    min-width: 3px;
    min-height: 3px;
    border-radius: 3px;
    background: var(--gold);
    box-shadow: 0 0 14px 4px #ffcf5c99;
    animation: appear 0.3s;
  }
  i.top {
    inset: 0 24% auto;
  }
  i.bottom {
    inset: auto 24% 0;
  }
  i.left {
    inset: 24% auto 24% 0;
  }
  i.right {
    inset: 24% 0 24% auto;
  }
</style>
