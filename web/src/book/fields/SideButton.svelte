<!-- A lesser choice beside a field's label. It is easier to hit than it looks. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { children, ...rest }: HTMLButtonAttributes = $props();
</script>

<button type="button" {...rest}>{@render children?.()}</button>

<style>
  button {
    margin-block: -0.3rem;
    padding: 0.3rem 0 0.3rem 0.6rem;
    color: var(--accent);
    font-size: var(--small);
    font-weight: 600;
  }
</style>
