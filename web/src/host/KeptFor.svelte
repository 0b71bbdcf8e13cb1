<!-- Beside a way to export: for how long a public server keeps what is not used. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { serverInfo } from './server-info';

  const server = latest(serverInfo);
</script>

{#if server.value?.kept_days}<p class="muted">{t('share.kept_for', { ...server.value.kept_days })}</p>{/if}

<style>
  p {
    margin: 0.4rem 0;
  }
</style>
