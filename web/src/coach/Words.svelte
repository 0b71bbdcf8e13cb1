<!-- Words with tiles among them. -->
<script lang="ts">
  import Tile from '../lib/tiles/Tile.svelte';
  import { settings } from '../lib/settings.svelte';
  import type { Piece } from './words';

  let { pieces, width = 19 }: { pieces: readonly Piece[]; width?: number } = $props();
</script>

{#each pieces as piece, place (place)}
  {#if typeof piece === 'string'}{piece}{:else}
    {#each piece as tile, at (at)}<span>
        <Tile {tile} width={settings.large ? width + 6 : width} />
      </span>{/each}
  {/if}
{/each}

<style>
  span {
    display: inline-flex;
    margin-block: 1px;
    vertical-align: middle;
  }
</style>
