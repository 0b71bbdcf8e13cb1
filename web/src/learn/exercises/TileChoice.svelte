<!-- Tiles to tap, as large as the room allows. -->
<script lang="ts">
  import Tile from '../../lib/tiles/Tile.svelte';
  import { guard } from '../../lib/ui/guard';
  import Icon from '../../lib/ui/Icon.svelte';

  interface Props {
    tiles: readonly string[];
    chosen: readonly string[];
    /** Those that are marked as right, and as wrong. */
    right?: readonly string[];
    wrong?: readonly string[];
    /** Without corner numerals. */
    bare?: boolean;
    /** A suit to a row. */
    bySuit?: boolean;
    ontap?: (tile: string) => void;
  }

  let { tiles, chosen, right = [], wrong = [], bare = false, bySuit = false, ontap }: Props = $props();

  const GAP = 4;
  let room = $state(0);
  const across = $derived(bySuit ? 9 : Math.min(5, tiles.length));
  const width = $derived(Math.max(1, Math.min(bySuit ? 46 : 62, Math.floor(room / across) - GAP)));
</script>

<div bind:clientWidth={room} {@attach guard}>
  <div class="tiles" style:max-width="{across * (width + GAP)}px">
    {#each tiles as tile (tile)}
      <button
        data-key={tile}
        aria-pressed={chosen.includes(tile)}
        disabled={!ontap}
        onclick={() => ontap?.(tile)}
      >
        <Tile
          {tile}
          {width}
          {bare}
          lit={chosen.includes(tile) && !wrong.includes(tile)}
          dim={wrong.includes(tile)}
        />
        {#if right.includes(tile)}<i><Icon name="check" /></i>{/if}
        {#if wrong.includes(tile)}<i class="wrong"><Icon name="close" /></i>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 4px;
    margin: 6px auto 0;
  }
  button {
    position: relative;
    display: flex;
    transition: translate 0.12s;
  }
  [aria-pressed='true'] {
    translate: 0 -4px;
  }
  i {
    position: absolute;
    right: -2px;
    bottom: -3px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: #18844f;
    color: #fff;
    font-size: 11px;
  }
  .wrong {
    background: #b4500f;
  }
</style>
