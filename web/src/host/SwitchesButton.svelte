<!-- On the home page of the host's own screen, and nowhere else. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { lookForSwitches, switches } from './switches.svelte';

  let { onclick }: { onclick: () => void } = $props();

  const found = $derived(switches());

  void lookForSwitches();
</script>

{#if found}
  <span>
    <Button kind={found.wifi.on || found.tunnel.url ? 'primary' : 'quiet'} icon="wifi" {onclick}>
      {t('host.switches')}
    </Button>
  </span>
{/if}

<style>
  span {
    margin-left: auto;
  }
</style>
