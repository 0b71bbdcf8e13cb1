<script lang="ts">
  import type { FindTiles } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { tileName } from '../../lib/tiles/names';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import { spokenTile } from '../words';
  import Called from './Called.svelte';
  import TileChoice from './TileChoice.svelte';

  let { exercise, frame }: { exercise: FindTiles; frame: Frame } = $props();

  const { shown, among, answer, called } = $derived(exercise);
  let found = $state<string[]>([]);
  let wrong = $state<string>();
  const done = $derived(found.length === answer.length);
  const note = $derived.by(() => {
    if (wrong) return t('learn.that_is', { tile: tileName(wrong) });
    return found.length ? t('learn.more', { count: answer.length - found.length }) : '';
  });

  function tap(tile: string) {
    wrong = answer.includes(tile) ? undefined : tile;
    if (!wrong && !found.includes(tile)) found.push(tile);
  }
</script>

<Desk {frame} right={done || null} {note}>
  {#if called}<Called spoken={spokenTile(answer[0])} />{/if}
  {#if shown.length}
    <div class="shown">
      {#each shown as tile, place (place)}<span><Tile {tile} bare />{tile[0]}</span>{/each}
    </div>
  {/if}
  <TileChoice
    tiles={among}
    chosen={found}
    right={found}
    wrong={wrong ? [wrong] : []}
    bare
    ontap={done ? undefined : tap}
  />
</Desk>

<style>
  .shown {
    display: flex;
    justify-self: center;
    gap: 3px;
    padding: 0.5rem 0.6rem 0.1rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  span {
    display: grid;
    justify-items: center;
    font-weight: 600;
  }
</style>
