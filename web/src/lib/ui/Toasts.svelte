<script lang="ts">
  import { sheets, toasts } from './toasts.svelte';

  // Only the top layer lies above an open dialog, and whatever entered it last is uppermost.
  function raise(stack: HTMLElement) {
    void sheets.opened;
    if (!toasts.at(-1) || !stack.showPopover) return;
    stack.showPopover();
    return () => stack.hidePopover();
  }
</script>

<div class="stack no-print" popover="manual" role="status" {@attach raise}>
  {#each toasts as { id, text, kind } (id)}
    <p class={kind}>{text}</p>
  {/each}
</div>

<style>
  .stack {
    position: fixed;
    inset: max(0.75rem, env(safe-area-inset-top)) 0 auto;
    z-index: 100;
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    width: auto;
    margin: 0;
    padding: 0 1rem;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  p {
    max-width: 32rem;
    margin: 0;
    padding: 0.55rem 1rem;
    border-radius: var(--radius);
    background: #17211df2;
    box-shadow: 0 4px 18px #0006;
    color: #fff;
    overflow-wrap: anywhere;
    --appear-from: translateY(-0.6rem);
    animation: appear 0.2s ease-out;
  }
  .error {
    background: #96201a;
  }
</style>
