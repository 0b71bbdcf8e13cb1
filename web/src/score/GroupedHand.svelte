<!-- A hand as the scorer read it: its groups apart, its winning tile marked, and each wild with its meaning. -->
<script lang="ts">
  import type { Group } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';

  interface Props {
    groups: readonly Group[];
    /** The groups to light; the others are dimmed. */
    lit?: readonly number[] | null;
    /** The widest that a tile gets; they shrink to keep the hand on one line. */
    width?: number;
  }

  let { groups, lit = null, width = 40 }: Props = $props();

  const WILD = '7z';
  const GAP = 5;
  const NARROWEST = 21;
  let room = $state(0);
  const count = $derived(groups.reduce((sum, group) => sum + group.tiles.length, 0));
  const fitted = $derived(Math.floor(((room - GAP * (groups.length - 1)) / count) * 2) / 2);
</script>

<div
  class="hand"
  bind:clientWidth={room}
  style:--tile-width="{Math.max(NARROWEST, Math.min(width, fitted))}px"
>
  {#each groups as group, number (number)}
    <span
      class="group"
      role="group"
      aria-label={t(group.meld ? `terms.meld.${group.meld}` : `terms.group.${group.kind}`)}
    >
      {#each group.tiles as tile, place (place)}
        {const isWild = $derived(!!group.wilds?.includes(place))}
        <span class={{ winning: group.winning === place }}>
          <Tile
            tile={isWild ? WILD : tile}
            standsFor={isWild ? tile : undefined}
            lit={!!lit?.includes(number)}
            dim={!!lit && !lit.includes(number)}
          />
          {#if group.winning === place}<span class="visually-hidden">{t('score.winning_tile')}</span>{/if}
        </span>
      {/each}
      {#if group.meld}<span class="meld" aria-hidden="true">{t(`terms.meld.${group.meld}`)}</span>{/if}
    </span>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 10px 5px;
    width: 100%;
    padding-top: 10px;
  }
  .group {
    display: flex;
    flex-wrap: wrap;
    position: relative;
  }
  .group:has(.meld) {
    margin-bottom: 14px;
  }
  .group > span {
    position: relative;
    display: flex;
  }
  .winning::before {
    content: '';
    position: absolute;
    bottom: calc(100% + 1px);
    left: calc(50% - 6px);
    border: 6px solid transparent;
    border-top: 8px solid var(--red);
    border-bottom: 0;
  }
  .group > .meld {
    position: absolute;
    inset: calc(100% + 2px) 0 auto;
    justify-content: center;
    color: var(--muted);
    font-size: 11px;
    line-height: 12px;
    white-space: nowrap;
  }
</style>
