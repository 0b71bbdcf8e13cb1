<!-- Every entry under one id: a term and the option behind it, in one family or in all. -->
<script lang="ts">
  import type { Chapter } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { rulesAt } from '../rules/address';
  import AtThisTable from './AtThisTable.svelte';
  import { addressOf, reference } from './entries';
  import EntryCard from './EntryCard.svelte';

  let { chapters, id, query }: { chapters: Chapter[]; id: string; query: URLSearchParams } = $props();

  const named = $derived(reference(chapters).filter(({ entry }) => entry.id === id));
  const own = $derived(named.filter(({ chapter }) => chapter.family === query.get('family')));
  const keys = $derived([...new Set([id, ...own.flatMap(({ entry }) => entry.options)])]);
</script>

{#if query.has('rules')}<AtThisTable rules={rulesAt(query)} {keys} />{/if}
{#each own.length ? own : named as placed (placed.entry)}
  <EntryCard {placed}>
    <p>
      <a href={addressOf(placed)}>
        {t('manual.in_chapter', { chapter: t(`manual.page.${placed.chapter.id}.title`) })}
      </a>
    </p>
  </EntryCard>
{:else}
  <p role="alert">{t('manual.not_found', { text: id })}</p>
{/each}
<Button wide icon="book" href="#/manual">{t('manual.contents')}</Button>

<style>
  p {
    margin: 0.6rem 0;
    overflow-wrap: anywhere;
  }
  a {
    font-size: var(--small);
  }
</style>
