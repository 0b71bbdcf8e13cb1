<!-- One tile. It is a picture: wrap it in a button to make it do something. -->
<script lang="ts">
  import { t } from '../i18n.svelte';
  import { tileName } from './names';
  import Print from './Print.svelte';

  interface Props {
    /** A code such as "5m"; null shows the back. */
    tile: string | null;
    /** In pixels. Without it, the inherited `--tile-width` or 32px. The height is 1.36 times as much. */
    width?: number;
    /** Badged as wild. */
    wild?: boolean;
    /** What a wild stood for, which takes up most of its face. */
    standsFor?: string;
    /** Lit in gold. */
    lit?: boolean;
    dim?: boolean;
    /** Without a corner numeral whatever the setting, as a real tile is. */
    bare?: boolean;
  }

  let { tile, width, wild = false, standsFor, lit = false, dim = false, bare = false }: Props = $props();

  const label = $derived.by(() => {
    if (!tile) return t('ui.tile_back');
    if (standsFor) return t('ui.stands_for', { tile: tileName(tile), meaning: tileName(standsFor) });
    return wild ? t('ui.wild', { tile: tileName(tile) }) : tileName(tile);
  });
</script>

<span
  class={['tile', { lit, dim, wild: wild || standsFor, back: !tile }]}
  role="img"
  aria-label={label}
  data-tile={tile}
  style:--tile-width={width && `${width}px`}
>
  {#if tile}
    <svg viewBox="0 0 100 124" aria-hidden="true">
      <Print {tile} {wild} {standsFor} {bare} />
    </svg>
  {/if}
</span>

<style>
  /* WeChat rescales text, so no length here is in em. */
  .tile {
    --w: var(--tile-width, 32px);
    --face: linear-gradient(160deg, #fffffd, #fbf7e8 55%, #efe9d3);
    --side: #cfc8b0;
    --foot: #2a6cc4;
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--w);
    height: calc(var(--w) * 1.36);
    border-radius: calc(var(--w) * 0.13);
    background: var(--foot);
    box-shadow:
      inset 0 calc(var(--w) * -0.02) calc(var(--w) * 0.02) #0005,
      0 0 0 0.5px #0c201866,
      0 calc(var(--w) * 0.045) calc(var(--w) * 0.09) #00140c59;
    vertical-align: middle;
    print-color-adjust: exact;
  }
  .tile::before,
  svg {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: calc(100% - var(--w) * 0.14);
  }
  .tile::before {
    content: '';
    border-radius: inherit;
    background: var(--face);
    box-shadow:
      inset 0 calc(var(--w) * 0.02) calc(var(--w) * 0.02) #fff9,
      inset calc(var(--w) * -0.025) calc(var(--w) * -0.02) calc(var(--w) * 0.04) #5c4d2233,
      0 calc(var(--w) * 0.07) 0 var(--side);
  }
  svg {
    overflow: visible;
  }
  .back {
    --face: linear-gradient(160deg, #5aa2f0, #3078d2 55%, #2767bd);
    --side: #1b4c94;
    --foot: #f1ebd8;
  }
  .wild {
    --face: linear-gradient(160deg, #fffbea, #ffefd0 55%, #fbdfb4);
  }
  .lit {
    --face: linear-gradient(160deg, #fff8c9, #ffe888 55%, #f8d25a);
    --side: #cfa63c;
    outline: max(1.5px, calc(var(--w) * 0.04)) solid #f0a800;
    outline-offset: -1px;
  }
  .dim {
    filter: sepia(0.18) brightness(0.78);
  }
</style>
