<script lang="ts">
  import type { HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import type { Latest } from '../lib/latest.svelte';
  import Button from '../lib/ui/Button.svelte';

  let { lookup }: { lookup: Latest<unknown> } = $props();
</script>

{#if lookup.error}
  <p role="alert">
    {(lookup.error as Error).message}
    {#if (lookup.error as HttpError).status !== 400}<Button size="small" onclick={lookup.retry}>
        {t('ui.retry')}
      </Button>{/if}
  </p>
{:else if !lookup.value}
  <p class="muted">{t('ui.loading')}</p>
{/if}

<style>
  [role='alert'] {
    color: var(--danger);
  }
</style>
