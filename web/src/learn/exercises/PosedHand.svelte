<!-- A hand as its player sees it: sorted but not grouped, with its melds and the tile that has come. -->
<script lang="ts">
  import type { Claim, RuleFacts } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Meld from '../../lib/tiles/Meld.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Tiles from '../../lib/tiles/Tiles.svelte';

  let { claim, facts }: { claim: Claim; facts: RuleFacts } = $props();

  const { hand, melds, tiles, how, aside } = $derived(claim);
  const suits = $derived([...'mpsz'].map((suit) => hand.filter((tile) => tile[1] === suit)));
</script>

<div class="hand">
  <div class="row">
    {#each suits.filter((suit) => suit.length) as suit (suit[0])}<Tiles
        tiles={suit}
        wild={facts.wild}
      />{/each}
    {#each tiles as tile, place (place)}
      <span class="named"><Tile {tile} lit wild={tile === facts.wild} />{t(`terms.how.${how}`)}</span>
    {/each}
  </div>
  {#if melds.length || aside}
    <div class="row laid">
      {#each melds as meld, place (place)}<span class="named">
          <Meld {meld} />{t(`terms.meld.${meld.kind}`)}
        </span>{/each}
      {#if aside}<span class="named">{t('learn.set_down', { count: aside })}</span>{/if}
    </div>
  {/if}
</div>

<style>
  .hand {
    display: grid;
    gap: 0.5rem;
    padding: 0.6rem 0.4rem 0.4rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 6px 8px;
  }
  .laid {
    --tile-width: clamp(24px, 6.6vmin, 36px);
  }
  .named {
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: var(--small);
  }
</style>
