<!-- Every kind of tile as a key, a suit to a row. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';

  interface Props {
    kinds: readonly string[];
    /** How many more of a kind may be picked. Its key is greyed at 0. */
    left?: (tile: string) => number;
    wild?: string | null;
    onpick: (tile: string) => void;
  }

  let { kinds, left = () => 1, wild, onpick }: Props = $props();

  const WIDEST = 46;
  const GAP = 3;
  let room = $state(0);
  const width = $derived(Math.min(WIDEST, Math.floor(room / 9) - GAP));
</script>

<div role="group" aria-label={t('calc.entry.keypad')} bind:clientWidth={room}>
  {#each kinds as tile (tile)}
    {const spent = $derived(left(tile) <= 0)}
    <button type="button" data-key={tile} disabled={spent} onclick={() => onpick(tile)}>
      <Tile {tile} width={Math.max(width, 1)} dim={spent} wild={tile === wild} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    width: 100%;
    max-width: 460px;
    margin-inline: auto;
  }
  button {
    display: grid;
    place-items: center;
    padding-block: 2px;
  }
  button:active:enabled {
    transform: translateY(2px);
  }
</style>
