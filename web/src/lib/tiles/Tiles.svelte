<!-- A row of tiles, which wraps if it must. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  interface Props {
    tiles: readonly (string | null)[];
    width?: number;
    /** The kind that is badged as wild. */
    wild?: string | null;
  }

  let { tiles, width, wild }: Props = $props();
</script>

<span class="tiles">
  {#each tiles as tile, place (place)}
    <Tile {tile} {width} wild={!!tile && tile === wild} />
  {/each}
</span>

<style>
  .tiles {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px 0;
    vertical-align: middle;
  }
</style>
