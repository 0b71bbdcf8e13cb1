<!-- A few tiles beside the hand, such as birds: tap an empty place to pick them, and a tile to take it out. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { tileName } from '../lib/tiles/names';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import TileKeypad from './TileKeypad.svelte';

  interface Props {
    label: string;
    tiles: string[];
    most: number;
    kinds: readonly string[];
    left?: (tile: string) => number;
    /** What fills the empty places if the wall ran short. */
    standIn?: string;
  }

  let { label, tiles = $bindable(), most, kinds, left, standIn }: Props = $props();

  let picking = $state(false);

  function pick(tile: string, times = 1) {
    tiles = [...tiles, ...Array<string>(times).fill(tile)];
    picking = tiles.length < most;
  }
</script>

{#snippet places()}
  <div role="group" aria-label={label}>
    {#each { length: most }, place (place)}
      {const tile = $derived(tiles[place])}
      {#if tile}
        <button
          type="button"
          aria-label={t('calc.entry.remove', { name: tileName(tile) })}
          onclick={() => (tiles = tiles.filter((_, other) => other !== place))}
        >
          <Tile {tile} width={32} />
        </button>
      {:else}
        <button
          type="button"
          class="empty"
          aria-label={t('calc.ask.add', { name: label })}
          onclick={() => (picking = true)}
        >
          <Icon name="plus" />
        </button>
      {/if}
    {/each}
  </div>
{/snippet}

{@render places()}
{#if picking}
  <Sheet title={label} onclose={() => (picking = false)}>
    <div class="picked">{@render places()}</div>
    <TileKeypad {kinds} {left} onpick={pick} />
    {#snippet footer()}
      {#if standIn}
        <Button wide onclick={() => pick(standIn, most - tiles.length)}>{t('calc.ask.short')}</Button>
      {/if}
      <Button wide onclick={() => (picking = false)}>{t('calc.ask.done')}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    display: grid;
    place-items: center;
  }
  .empty {
    width: 32px;
    height: 44px;
    border: 2px dashed var(--accent);
    border-radius: 6px;
    color: var(--accent);
  }
  .picked {
    justify-content: center;
    margin-bottom: 0.75rem;
  }
</style>
