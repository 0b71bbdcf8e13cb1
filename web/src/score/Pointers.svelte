<!-- The birds of a settlement, each over the seat that it points at. Those that changed a payment are lit. -->
<script lang="ts">
  import type { Settlement } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Die from '../lib/tiles/Die.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import { termLinks } from './links';
  import type { SeatName } from './words';

  let { settlement, family, name }: { settlement: Settlement; family: string; name: SeatName } = $props();

  const link = termLinks();

  const owners = $derived([...new Set(settlement.pointers.map(({ owner }) => owner ?? null))]);
</script>

{#each owners as owner (owner)}
  <div class="birds">
    <a href={link(family, owner === null ? 'birds' : 'outside_birds')}>
      {owner === null ? t('score.birds') : t('score.birds_of', { name: name(owner) })}
    </a>
    {#each settlement.pointers.filter((pointer) => (pointer.owner ?? null) === owner) as pointer, place (place)}
      {const hit = $derived(!!pointer.hit)}
      <span class={['bird', { hit }]}>
        {#if pointer.tile}
          <Tile tile={pointer.tile} width={28} lit={hit} />
        {:else if settlement.role === 'win'}
          <b class="rank">{pointer.rank || t('terms.suit.z')}</b>
        {:else}
          <Die face={pointer.rank} size={28} />
        {/if}
        {pointer.seat === null
          ? t('score.miss')
          : t(hit ? 'score.hit' : 'score.points_at', { name: name(pointer.seat) })}
      </span>
    {/each}
  </div>
{/each}

<style>
  .birds {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.9rem;
    padding-block: 0.2rem;
  }
  a {
    color: inherit;
    font-weight: 600;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 0.25em;
  }
  .bird {
    display: inline-flex;
    align-items: center;
    gap: 0.35rem;
    color: var(--muted);
    font-size: var(--small);
  }
  .rank {
    display: grid;
    place-items: center;
    min-width: 28px;
    height: 36px;
    padding: 0 3px;
    border-radius: 4px;
    background: #fffdf4;
    box-shadow:
      0 0 0 1px #cfc8b0,
      0 3px 0 #2a6cc4;
    color: #173a8f;
    font-size: 1rem;
  }
  .hit .rank {
    background: #ffe888;
  }
  .hit {
    color: var(--gain);
    font-weight: 600;
  }
</style>
