<!-- The hand entered so far: sorted tiles, melds, and the winning tile apart. A tap takes one out. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Meld from '../lib/tiles/Meld.svelte';
  import { byTileOrder, tileName } from '../lib/tiles/names';
  import Tile from '../lib/tiles/Tile.svelte';
  import { size, winningTile, withoutTile, type Hand } from './hand';

  interface Props {
    hand: Hand;
    wild?: string | null;
    /** The fourteenth tile is no winning tile. */
    dealt?: boolean;
  }

  let { hand = $bindable(), wild, dealt = false }: Props = $props();

  const winning = $derived(dealt ? undefined : winningTile(hand));
  const concealed = $derived(hand.tiles.slice(0, winning ? -1 : undefined).sort(byTileOrder));
  const suits = $derived(
    [...'mpsz'].map((suit) => concealed.filter((tile) => tile[1] === suit)).filter((tiles) => tiles.length),
  );
</script>

<div class="strip" role="group" aria-label={t('calc.entry.hand')}>
  {#each hand.melds as meld, place (place)}
    {const kind = $derived(t(`terms.meld.${meld.kind}`))}
    <button
      type="button"
      class="meld"
      aria-label={t('calc.entry.remove_meld', { kind, name: tileName(meld.tile) })}
      onclick={() => (hand = { ...hand, melds: hand.melds.filter((_, other) => other !== place) })}
    >
      <Meld {meld} />
    </button>
  {/each}
  {#each suits as tiles, suit (suit)}
    <span class="suit">
      {#each tiles as tile, place (place)}
        <button
          type="button"
          aria-label={t('calc.entry.remove', { name: tileName(tile) })}
          onclick={() => (hand = withoutTile(hand, tile))}
        >
          <Tile {tile} wild={tile === wild} />
        </button>
      {/each}
    </span>
  {/each}
  {#if winning}
    <button
      type="button"
      class="winning"
      aria-label={t('calc.entry.remove', { name: tileName(winning) })}
      onclick={() => (hand = { ...hand, tiles: hand.tiles.slice(0, -1) })}
    >
      <Tile tile={winning} wild={winning === wild} lit />
      <b>{t('calc.entry.winning')}</b>
    </button>
  {/if}
  {#if !size(hand)}<p>{t('calc.entry.empty')}</p>{/if}
</div>

<style>
  /* Two rows are kept free from the start, so that nothing below moves while tiles are entered. */
  .strip {
    --held: 33px;
    --tile-width: var(--held);
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    align-items: flex-end;
    gap: 6px 3px;
    min-height: calc(var(--rows, 2) * (1.36 * var(--tile-width) + 6px) - 6px);
  }
  .strip:has(p) {
    align-content: center;
  }
  .suit {
    display: flex;
    flex-wrap: wrap;
    row-gap: 6px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .meld {
    --tile-width: calc(var(--held) * 0.82);
    margin-right: 5px;
  }
  .winning {
    margin-left: 8px;
    color: var(--gold);
  }
  p {
    flex: 1;
    align-self: center;
    margin: 0;
    color: var(--muted);
    text-align: center;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    .strip {
      --held: 46px;
    }
  }
</style>
