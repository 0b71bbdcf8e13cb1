<!-- The manual's first page: its parts, and a search of its entries. -->
<script lang="ts">
  import type { Chapter } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { rewrite } from '../lib/router.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import { addressOf, search, titleOf } from './entries';

  let { chapters, typed }: { chapters: Chapter[]; typed: string } = $props();

  const pages = $derived({
    ...Object.fromEntries(chapters.map(({ id, emblem }) => [id, emblem])),
    ...{ presets: '5p', print: '5z', rulings: '8s', history: '1z' },
  });

  const wanted = $derived(typed.trim());
  const found = latest(() => (wanted ? search(chapters, wanted) : undefined));

  // Coming back from an entry finds the search as it was left.
  const keep = () => rewrite(wanted ? `#/manual?${new URLSearchParams({ q: wanted })}` : '#/manual');
</script>

<input
  type="search"
  bind:value={typed}
  onchange={keep}
  maxlength="100"
  placeholder={t('manual.search')}
  aria-label={t('manual.search')}
/>
<ul>
  {#if found.error}
    <li><Fault error={found.error} retry={found.retry} /></li>
  {:else if found.value}
    {#each found.value as placed (placed.entry)}
      <li>
        <a class="card" href={addressOf(placed)} onclick={keep}>
          <span>
            <b>{titleOf(placed)}</b><span class="muted">{t(`manual.page.${placed.chapter.id}.title`)}</span>
          </span>
        </a>
      </li>
    {:else}
      <li role="status">{found.pending ? t('ui.loading') : t('manual.not_found', { text: wanted })}</li>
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
