<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Creation } from './creation.svelte';
  import Notice from './Notice.svelte';

  let { creation }: { creation: Creation } = $props();
</script>

{#if creation.error}<Notice alarm text={creation.error} />{/if}
{#if creation.password !== undefined}
  <label>{t('book.new.password')}<input type="password" bind:value={creation.password} /></label>
{/if}

<style>
  label {
    display: grid;
    margin-bottom: 0.6rem;
  }
</style>
