<!-- The manual's first page: its parts, and a search of its entries. -->
<script lang="ts">
  import type { Chapter } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import { addressOf, reference, textOf, titleOf } from './entries';

  let { chapters }: { chapters: Chapter[] } = $props();

  const pages = $derived({
    ...Object.fromEntries(chapters.map(({ id, emblem }) => [id, emblem])),
    ...{ presets: '5p', print: '5z', rulings: '8s', history: '1z' },
  });

  let typed = $state('');
  const wanted = $derived(typed.trim().toLowerCase());
  const found = $derived.by(() => {
    const entries = reference(chapters);
    const holds = (text: string) => text.toLowerCase().includes(wanted);
    const byTitle = entries.filter((placed) =>
      [titleOf(placed), placed.entry.id, placed.entry.chinese].some(holds),
    );
    return [...new Set([...byTitle, ...entries.filter((placed) => holds(textOf(placed)))])];
  });
</script>

<input type="search" bind:value={typed} placeholder={t('manual.search')} aria-label={t('manual.search')} />
<ul>
  {#if wanted}
    {#each found as placed (placed.entry)}
      <li>
        <a class="card" href={addressOf(placed)}>
          <span>
            <b>{titleOf(placed)}</b><span class="muted">{t(`manual.page.${placed.chapter.id}.title`)}</span>
          </span>
        </a>
      </li>
    {:else}
      <li role="status">{t('manual.not_found', { text: typed.trim() })}</li>
    {/each}
  {:else}
    {#each Object.entries(pages) as [page, tile] (page)}
      <li>
        <a class="card" href="#/manual/{page}">
          <span aria-hidden="true"><Tile {tile} width={32} /></span>
          <span>
            <b>{t(`manual.page.${page}.title`)}</b><span class="muted">{t(`manual.page.${page}.about`)}</span>
          </span>
        </a>
      </li>
    {/each}
  {/if}
</ul>

<style>
  input {
    width: 100%;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 0.5rem;
    margin: 0.75rem 0 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    height: 100%;
    padding: 0.6rem 0.8rem;
    color: inherit;
    text-decoration: none;
  }
  b {
    display: block;
  }
</style>
