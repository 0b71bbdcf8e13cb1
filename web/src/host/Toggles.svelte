<!-- The two switches, each with whatever stands in its way. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import Toggle from '../lib/ui/Toggle.svelte';
  import { lookForSwitches, turn, type Switches } from './switches.svelte';

  const LOOK_MS = 2000;

  let { wifi, tunnel }: Switches = $props();

  const wanted = $state<{ wifi?: boolean; tunnel?: boolean }>({});

  async function set(name: keyof Switches, on: boolean) {
    wanted[name] = on;
    await turn(name, on).catch((error) => toast(error.message, 'error'));
    wanted[name] = undefined;
  }

  // The computer may join or leave a network, and the tunnel come up or fail, while this is open.
  $effect(() => {
    const timer = setInterval(() => wanted.wifi ?? wanted.tunnel ?? lookForSwitches(), LOOK_MS);
    return () => clearInterval(timer);
  });
</script>

<Toggle
  label={t('host.wifi.switch')}
  help={t(wifi.on ? 'host.wifi.on' : 'host.wifi.off')}
  disabled={wanted.wifi !== undefined}
  bind:checked={() => wanted.wifi ?? wifi.on, (on) => set('wifi', on)}
/>
{#if wifi.on && !wifi.urls.length}<p role="status">{t('host.wifi.no_network')}</p>{/if}
<Toggle
  label={t('host.tunnel.switch')}
  help={t(`host.tunnel.${tunnel.stage}`)}
  disabled={wanted.tunnel !== undefined}
  bind:checked={() => wanted.tunnel ?? tunnel.stage !== 'off', (on) => set('tunnel', on)}
/>
{#if tunnel.problem}<p role="alert">{tunnel.problem}</p>{/if}
{#if tunnel.download}
  {const { file, url, folder, packed } = $derived(tunnel.download)}
  <div role="status">
    <b>{t('host.tunnel.needs')}</b>
    <ol>
      <li>{t('host.tunnel.fetch')} <a href={url} target="_blank" rel="noreferrer">{file}</a></li>
      <li>{t(packed ? 'host.tunnel.unpack' : 'host.tunnel.put')} <code>{folder}</code></li>
      <li>{t('host.tunnel.again')}</li>
    </ol>
  </div>
{/if}

<style>
  p,
  ol {
    margin-block: 0.3rem 0.75rem;
    overflow-wrap: anywhere;
  }
  ol {
    padding-left: 1.5em;
    list-style: decimal;
  }
  code {
    display: block;
    user-select: all;
  }
</style>
