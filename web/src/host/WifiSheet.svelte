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
      <div>
        <img src={found.qr} alt={t('host.wifi.qr')} />
        <p>{t('host.wifi.scan')}</p>
      </div>
      <ShareLink url={found.urls[0]} />
      <p class="muted">
        {t('host.wifi.trouble')}
        {#if found.urls.length > 1}
          {t('host.serve.other_addresses', { urls: found.urls.slice(1).join(' ') })}
        {/if}
      </p>
    {/if}
  {/if}
</Sheet>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 1rem;
    margin-block: 0.75rem;
  }
  img {
    flex: none;
    width: min(200px, 42vw);
    image-rendering: pixelated;
  }
</style>
