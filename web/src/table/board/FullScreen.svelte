<!-- One tap fills the screen, and turns a phone sideways where the browser allows. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';

  /** With its name, as in a menu. */
  let { named = false }: { named?: boolean } = $props();

  let filling = $state<Element | null>(null);
  const label = $derived(t(filling ? 'table.screen.leave' : 'table.screen.fill'));

  async function toggle() {
    if (filling) return document.exitFullscreen();
    await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    await (screen.orientation as { lock?: (way: string) => Promise<void> }).lock?.('landscape');
  }

  // Desktops and apps' browsers refuse to turn, and there is nothing more to do about that.
  const onclick = () => toggle().catch(() => {});
</script>

<svelte:document bind:fullscreenElement={filling} />

{#if document.fullscreenEnabled}
  {#if named}
    <Button icon={filling ? 'shrink' : 'expand'} {onclick}>{label}</Button>
  {:else}
    <Button kind="quiet" icon={filling ? 'shrink' : 'expand'} aria-label={label} data-fill {onclick} />
  {/if}
{/if}
