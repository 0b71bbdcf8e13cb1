<!-- Words with tiles among them. A run of tiles may break across lines like words. -->
<script lang="ts">
  import { settings } from '../lib/settings.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import type { Piece } from './words';

  let { pieces, width = 21 }: { pieces: readonly Piece[]; width?: number } = $props();
</script>

{#each pieces as piece, place (place)}
  {#if typeof piece === 'string'}{piece}{:else}
    <span class="run">
      {#each piece as tile, at (at)}<span>
          <Tile {tile} width={width + (settings.large ? 6 : 0)} />
        </span>{/each}
    </span>
  {/if}
{/each}

<style>
  .run {
    margin-right: 0.2em;
  }
  .run > span {
    display: inline-flex;
    margin-block: 1px;
    vertical-align: middle;
  }
</style>
