<!-- Something that the keeper should know, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, alarm = false, children }: { text: string; alarm?: boolean; children?: Snippet } = $props();
</script>

<div class={['notice', { alarm }]} role={alarm ? 'alert' : 'status'}>
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4rem;
    margin-block: var(--notice-margin, 0 0.6rem);
    font-size: var(--small);
  }
  .alarm {
    border-color: #d98a80;
    background: #fde6e1;
  }
  p {
    flex: 1 1 11rem;
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
