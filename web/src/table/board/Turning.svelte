<!-- A tile that lies face down for a moment, and is then turned up. -->
<script lang="ts">
  import Tile from '../../lib/tiles/Tile.svelte';

  interface Props {
    tile: string | null;
    width?: number;
    /** Milliseconds. */
    after: number;
    lit?: boolean;
    wild?: boolean;
  }

  let { tile, width, after, lit, wild }: Props = $props();
</script>

<span class="turning" style:--after="{after}ms">
  <span class="face"><Tile {tile} {width} {lit} {wild} /></span>
  <span class="back" aria-hidden="true"><Tile tile={null} {width} /></span>
</span>

<style>
  .turning {
    display: grid;
  }
  .face,
  .back {
    display: flex;
    grid-area: 1 / 1;
  }
  .back {
    animation: away 0.14s var(--after) ease-in both;
  }
  .face {
    animation: away 0.16s calc(var(--after) + 0.14s) ease-in reverse both;
  }
  @keyframes away {
    to {
      transform: scale(0, 1.12);
    }
  }
</style>
