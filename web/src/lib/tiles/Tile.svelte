<!-- One tile. It is a picture: wrap it in a button to make it do something. -->
<script lang="ts">
  import { t } from '../i18n.svelte';
  import { tileName } from './names';

  interface Props {
    /** A code such as "5m"; null shows the back. */
    tile: string | null;
    /** In pixels. Without it, the inherited `--tile-width` or 32px. The height is 1.36 times as much. */
    width?: number;
    /** Badged as wild. */
    wild?: boolean;
    /** What a wild stood for, shown in its corner. */
    standsFor?: string;
    /** Lit in gold. */
    lit?: boolean;
    dim?: boolean;
  }

  let { tile, width, wild = false, standsFor, lit = false, dim = false }: Props = $props();
</script>

<span
  class={['tile', { lit, dim, wild }]}
  role="img"
  aria-label={tile ? tileName(tile) : t('ui.tile_back')}
  data-tile={tile}
  style:--tile-width={width && `${width}px`}
>
  {tile}{standsFor}
</span>

<style>
  .tile {
    display: inline-block;
    width: var(--tile-width, 32px);
    height: calc(var(--tile-width, 32px) * 1.36);
    border-radius: 4px;
    background: #fff;
    color: #000;
    vertical-align: middle;
  }
</style>
