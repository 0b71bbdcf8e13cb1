<!-- The host's ways of letting friends in, and the address that each gives. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { switches } from './switches.svelte';
  import Toggles from './Toggles.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const found = $derived(switches());
</script>

<Sheet title={t('host.switches')} {onclose}>
  {#if !found}
    <p role="alert">{t('ui.unreachable')}</p>
  {:else}
    {const { wifi, tunnel } = $derived(found)}
    <Toggles {wifi} {tunnel} />
    {#if tunnel.url}
      <ShareLink url={tunnel.url} qr={tunnel.qr}>{t('host.tunnel.scan')}</ShareLink>
    {:else if wifi.qr}
      <ShareLink url={wifi.urls[0]} qr={wifi.qr}>{t('host.wifi.scan')}</ShareLink>
      <p class="muted">
        {t('host.wifi.trouble')}
        {#if wifi.urls.length > 1}
          {t('host.serve.other_addresses', { urls: wifi.urls.slice(1).join(' ') })}
        {/if}
      </p>
    {/if}
  {/if}
</Sheet>
