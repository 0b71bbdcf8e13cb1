<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import type { RulesLookup } from './catalogue.svelte';

  let { lookup }: { lookup: RulesLookup } = $props();
</script>

{#if lookup.error}
  <p role="alert">{lookup.error} <Button size="small" onclick={lookup.retry}>{t('ui.retry')}</Button></p>
{:else if !lookup.checked}
  <p class="muted">{t('ui.loading')}</p>
{/if}

<style>
  [role='alert'] {
    color: var(--danger);
  }
</style>
