<!-- Says who plays in the expert's place, under rules that have none. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { loadCatalogue } from './catalogue';

  let { preset }: { preset: string } = $props();

  const catalogue = latest(loadCatalogue);
  const family = $derived(catalogue.value?.presets.find(({ id }) => id === preset)?.family ?? '');
</script>

{#if catalogue.value?.families[family]?.expert === false}<p class="muted">{t('house.no_expert')}</p>{/if}
