<!-- The sunken middle of the table: whose turn it is, what is in play, and the tiles left. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Side } from './geometry';

  interface Props {
    caption: string;
    left: number;
    turn: Side | null;
    /** Has its words beside the tile in play, not above and below it. */
    low: boolean;
    empty: boolean;
  }

  let { caption, left, turn, low, empty }: Props = $props();

  const FEW = 8;
</script>

<div class={['well', { low }]}>
  {#if turn}{#key turn}<i class={turn}></i>{/key}{/if}
  <span class="caption">{caption}</span>
  <span class={['emblem', { empty }]} aria-hidden="true">扎鸟</span>
  <span class={['count', { few: left <= FEW }]} data-left={left}>{t('table.left', { count: left })}</span>
</div>

<style>
  .well {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    padding: 5px 4px;
    overflow: hidden;
    border-radius: 1.1em;
    background: radial-gradient(closest-side, #0f4a3799, #06291ecc 130%);
    box-shadow:
      inset 0 2px 9px #0009,
      0 1px 0 #ffffff26,
      0 0 0 1px #d9b45a40;
    line-height: 1.2;
  }
  .low {
    grid-template: 100% / 29% 42% 29%;
    padding: 4px;
  }
  span {
    position: relative;
    max-width: 100%;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .low span {
    max-height: 100%;
    white-space: normal;
  }
  .caption {
    min-height: 1.2em;
    color: var(--muted);
  }
  .emblem {
    color: #e9cf8a;
    font: 700 32px/1.2 var(--brush);
    opacity: 0;
    transition: opacity 0.3s;
  }
  .empty {
    opacity: 0.2;
  }
  .count {
    color: var(--gold);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .few {
    color: #ffab9c;
  }
  i {
    position: absolute;
    border-radius: 3px;
    background: var(--gold);
    box-shadow: 0 0 14px 4px #ffcf5c99;
    animation: glow 0.3s;
  }
  i.top,
  i.bottom {
    inset-inline: 24%;
    height: 3px;
  }
  i.left,
  i.right {
    inset-block: 24%;
    width: 3px;
  }
  i.top {
    top: 0;
  }
  i.bottom {
    bottom: 0;
  }
  i.left {
    left: 0;
  }
  i.right {
    right: 0;
  }
  @keyframes glow {
    from {
      opacity: 0;
    }
  }
</style>
