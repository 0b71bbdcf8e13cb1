<script lang="ts">
  import type { WifiState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import Toggle from '../lib/ui/Toggle.svelte';
  import { lookForSwitch, turn } from './wifi.svelte';

  const LOOK_MS = 3000;

  let { wifi }: { wifi: WifiState } = $props();

  let wanted = $state<boolean>();

  async function set(on: boolean) {
    wanted = on;
    await turn(on).catch((error) => toast(error.message, 'error'));
    wanted = undefined;
  }

  // The computer may join or leave a network while this is open.
  $effect(() => {
    const timer = setInterval(() => wanted ?? lookForSwitch(), LOOK_MS);
    return () => clearInterval(timer);
  });
</script>

<Toggle
  label={t('host.wifi.switch')}
  help={t(wifi.on ? 'host.wifi.on' : 'host.wifi.off')}
  disabled={wanted !== undefined}
  bind:checked={() => wanted ?? wifi.on, set}
/>
{#if wifi.on && !wifi.urls.length}<p role="status">{t('host.wifi.no_network')}</p>{/if}
