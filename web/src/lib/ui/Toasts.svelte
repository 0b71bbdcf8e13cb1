<script lang="ts">
  import { sheets, stack, toasts } from './toasts.svelte';

  // Only the top layer lies above an open dialog, and whatever entered it last is uppermost.
  function raise(element: HTMLElement) {
    void sheets.opened;
    if (!toasts.at(-1) || !element.showPopover) return;
    element.showPopover();
    return () => element.hidePopover();
  }
</script>

<div class="stack no-print" popover="manual" role="status" bind:this={stack.element} {@attach raise}>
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
  .stack:global([data-placed]) {
    inset: 0 auto auto 0;
    gap: 2px;
    width: max-content;
    padding: 0;
    font-size: clamp(15px, 1em, 18px);
    line-height: 1.2;
  }
  .stack:global([data-placed]) > p {
    max-width: none;
    padding: 4px 10px;
    box-shadow: 0 0 0 1px #e8c36a80;
  }
  .error {
    background: #96201a;
  }
</style>
