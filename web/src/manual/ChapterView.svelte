<script lang="ts">
  import type { Chapter } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { rewrite } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { addressOf } from './entries';
  import EntryCard from './EntryCard.svelte';

  interface Props {
    chapter: Chapter;
    /** The section or entry to show first. */
    place: string;
  }

  let { chapter, place }: Props = $props();

  const sections = $derived(Object.entries(chapter.sections));
  const heading = (section: string) => t(`manual_${chapter.id}.section.${section}`);
  const show = (id: string) => document.getElementById(id)?.scrollIntoView();

  // Hands fit themselves to the page's width, so an entry's position is known only a frame later.
  $effect(() => {
    const wanted = place;
    const frame = requestAnimationFrame(() => show(wanted));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if sections.length > 1}
  <Stack row role="navigation" aria-label={t('manual.sections')}>
    {#each sections as [section] (section)}
      <Button size="small" onclick={() => show(section)}>{heading(section)}</Button>
    {/each}
  </Stack>
{/if}
{#each sections as [section, entries] (section)}
  <section id={section}>
    <h2 class={{ 'visually-hidden': sections.length === 1 }}>{heading(section)}</h2>
    {#each entries as entry (entry)}
      {const placed = $derived({ chapter, entry })}
      <!-- Coming back from the calculator returns to this entry. -->
      <EntryCard {placed} onleave={() => rewrite(addressOf(placed))} />
    {/each}
  </section>
{/each}
{#if chapter.id === 'start'}<Button kind="primary" size="big" wide href="#/">{t('manual.play')}</Button>{/if}

<style>
  section {
    scroll-margin-top: 3.5rem;
  }
  h2 {
    margin: 1.25rem 0.25rem 0;
    color: var(--accent);
    font-size: 1.3rem;
  }
</style>
