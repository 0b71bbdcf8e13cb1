<!-- Why the server gave no answer, with another try if the fault was not in the input. -->
<script lang="ts">
  import { HttpError } from '../transport';
  import { t } from '../i18n.svelte';
  import { faultText } from '../transport/fault-text';
  import Button from './Button.svelte';

  let { error, retry }: { error: unknown; retry?: () => void } = $props();

  const inInput = $derived(error instanceof HttpError && error.status === 400);
</script>

<p role="alert">
  {faultText(error)}
  {#if retry && !inInput}<Button size="small" onclick={retry}>{t('ui.retry')}</Button>{/if}
</p>

<style>
  p {
    margin: 0.5rem 0;
  }
</style>
