<!-- Its children one under another or, as a `row`, side by side for as long as they fit. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  let { row = false, children, ...rest }: HTMLAttributes<HTMLElement> & { row?: boolean } = $props();
</script>

<div {...rest} class={{ row }}>{@render children?.()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .row > :global(*) {
    flex: 1 1 auto;
  }
  div > :global(:is(p, h2, h3)) {
    margin: 0;
  }
  div > :global(:is(h2, h3)) {
    margin-top: 0.5rem;
    font-size: 1rem;
  }
</style>
