<!-- The table in play. It fills the screen, and starts afresh with each hand. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import LiveHand from './LiveHand.svelte';
  import type { TableProps } from './props';

  let props: TableProps = $props();

  // Browsers keep the screen on only for a secure origin, and let go whenever the page is hidden.
  let lock: WakeLockSentinel | undefined;
  async function stayAwake() {
    if (!document.hidden) lock = await navigator.wakeLock?.request().catch(() => undefined);
  }
  onMount(() => {
    void stayAwake();
    return () => void lock?.release();
  });
</script>

<svelte:document onvisibilitychange={stayAwake} />

<main class="screen">
  {#key `${props.hand.info.id}/${props.hand.seat}`}
    <LiveHand {...props} />
  {/key}
</main>

<style>
  :global(html:has(.board)) {
    overscroll-behavior: none;
  }
</style>
