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
    // A swipe on the table must not pull the page down and load it again.
    const { style } = document.documentElement;
    style.overscrollBehavior = 'none';
    return () => {
      void lock?.release();
      style.overscrollBehavior = '';
    };
  });
</script>

<svelte:document onvisibilitychange={stayAwake} />

<main class="screen">
  {#key `${props.hand.info.id}/${props.hand.seat}`}
    <LiveHand {...props} />
  {/key}
</main>
