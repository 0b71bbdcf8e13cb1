<!-- On the home page of the host's own screen, and nowhere else. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { lookForSwitch, wifi } from './wifi.svelte';

  let { onclick }: { onclick: () => void } = $props();

  void lookForSwitch();
</script>

{#if wifi()}
  <span>
    <Button kind={wifi()?.on ? 'primary' : 'quiet'} icon="wifi" {onclick}>{t('host.wifi.button')}</Button>
  </span>
{/if}

<style>
  span {
    margin-left: auto;
  }
</style>
