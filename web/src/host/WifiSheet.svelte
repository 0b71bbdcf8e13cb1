<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { wifi } from './wifi.svelte';
  import WifiToggle from './WifiToggle.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const found = $derived(wifi());
</script>

<Sheet title={t('host.wifi.title')} {onclose}>
  {#if !found}
    <p role="alert">{t('ui.unreachable')}</p>
  {:else}
    <WifiToggle wifi={found} />
    {#if found.qr}
      <ShareLink url={found.urls[0]} qr={found.qr}>{t('host.wifi.scan')}</ShareLink>
      <p class="muted">
        {t('host.wifi.trouble')}
        {#if found.urls.length > 1}
          {t('host.serve.other_addresses', { urls: found.urls.slice(1).join(' ') })}
        {/if}
      </p>
    {/if}
  {/if}
</Sheet>
