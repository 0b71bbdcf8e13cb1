<!-- One row of the study board's form. It is chosen to receive tiles, and a tap on one of its own takes that out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EnteredMeld } from '../calc/hand';
  import { t } from '../lib/i18n.svelte';
  import Meld from '../lib/tiles/Meld.svelte';
  import { tileName } from '../lib/tiles/names';
  import Tile from '../lib/tiles/Tile.svelte';

  interface Props {
    id: string;
    title: string;
    chosen: boolean;
    onchoose: () => void;
    melds?: EnteredMeld[];
    tiles: string[];
    /** The last of `tiles` is the one in play. */
    inPlay?: boolean;
    children?: Snippet;
  }

  let {
    id,
    title,
    chosen,
    onchoose,
    melds = $bindable([]),
    tiles = $bindable(),
    inPlay,
    children,
  }: Props = $props();

  const WIDTH = 30;
  const without = <T,>(items: T[], place: number) => items.filter((_, other) => other !== place);
</script>

<section class={['card', { chosen }]} data-row={id}>
  <button type="button" class="title" aria-pressed={chosen} onclick={onchoose}>
    <b>{title}</b>
    <span class="muted">{t(chosen ? 'study.adding' : 'study.add')}</span>
  </button>
  <div class="tiles">
    {#each melds as meld, place (place)}
      <button
        type="button"
        class="meld"
        aria-label={t('study.remove', {
          name: `${t(`calc.entry.mode.${meld.kind}`)} ${tileName(meld.tile)}`,
        })}
        onclick={() => (chosen ? (melds = without(melds, place)) : onchoose())}
      >
        <Meld {meld} width={WIDTH - 6} />
      </button>
    {/each}
    {#each tiles as tile, place (place)}
      <button
        type="button"
        aria-label={t('study.remove', { name: tileName(tile) })}
        onclick={() => (chosen ? (tiles = without(tiles, place)) : onchoose())}
      >
        <Tile {tile} width={WIDTH} lit={inPlay && place === tiles.length - 1} />
      </button>
    {/each}
  </div>
  {@render children?.()}
</section>

<style>
  section {
    padding: 0 0.6rem 0.2rem;
  }
  .chosen {
    outline: 2px solid var(--accent);
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    width: 100%;
    min-height: 2.5rem;
    line-height: 1.15;
    text-align: start;
  }
  .title span {
    flex: none;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 4px 1px;
  }
  .tiles button {
    display: flex;
    margin-bottom: 0.2rem;
  }
  .meld {
    margin-right: 0.4rem;
  }
</style>
