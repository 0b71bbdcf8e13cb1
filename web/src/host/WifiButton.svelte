<!-- At the top of the home page: a server's offline edition, the host's switches, or what the phone edition adds. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { extras } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { serverInfo } from './server-info';
  import { lookForSwitches, switches } from './switches.svelte';

  let { onclick }: { onclick: () => void } = $props();

  const server = latest(serverInfo);
  const found = $derived(switches());

  void lookForSwitches();
</script>

<span>
  {#if extras.HomeCorner}<extras.HomeCorner />{/if}
  {#if server.value?.offline_url}
    <Button kind="quiet" icon="download" href={server.value.offline_url}>{t('host.offline')}</Button>
  {/if}
  {#if found}
    <Button kind={found.wifi.on || found.tunnel.url ? 'primary' : 'quiet'} icon="wifi" {onclick}>
      {t('host.switches')}
    </Button>
  {/if}
</span>

<style>
  span {
    display: flex;
    margin-left: auto;
  }
</style>
