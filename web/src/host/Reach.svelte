<!-- Above a link for other phones: whether they can open it, and on the host's own screen the switches for that. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { lookForSwitches, switches } from './switches.svelte';
  import Toggles from './Toggles.svelte';

  interface Props {
    url: string;
    reachable: boolean;
    /** The link has to be fetched again. */
    onstale: () => void;
  }

  let { url, reachable, onstale }: Props = $props();

  const found = $derived(switches());
  const address = $derived(found?.tunnel.url ?? found?.wifi.urls[0]);
  const stale = $derived(found && (address ? !url.startsWith(address) : reachable));

  void lookForSwitches();
  $effect(() => {
    if (stale) untrack(onstale);
  });
</script>

{#if found || !reachable}
  <div class={{ notice: !reachable }}>
    {#if !reachable}
      <span role="alert">
        <b>{t('host.wifi.unreachable')}</b>
        {#if !found}{t('host.wifi.elsewhere')}{/if}
      </span>
    {/if}
    {#if found}<Toggles {...found} />{/if}
  </div>
{/if}

<style>
  div {
    margin-bottom: 0.75rem;
  }
  b {
    display: block;
  }
</style>
