<!-- Every ruling of ours in one place, each leading to the entry that it settles. -->
<script lang="ts">
  import type { Chapter } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { addressOf, reference, titleOf, wording } from './entries';
  import Prose from './Prose.svelte';

  let { chapters }: { chapters: Chapter[] } = $props();

  const ruled = $derived(reference(chapters).filter((placed) => wording(placed, 'ruling')));
</script>

<Prose text={t('manual.rulings.intro')} />
{#each new Set(chapters.map(({ family }) => family)) as family (family)}
  <section class="card">
    <h2>{t(`terms.family.${family}`)}</h2>
    {#each ruled.filter(({ chapter }) => chapter.family === family) as placed (placed.entry)}
      <h3><a href={addressOf(placed)}>{titleOf(placed)}</a></h3>
      <Prose text={wording(placed, 'ruling')} />
    {/each}
  </section>
{/each}

<style>
  section {
    margin-top: 0.75rem;
  }
  h3 {
    margin: 1rem 0 -0.3rem;
  }
</style>
