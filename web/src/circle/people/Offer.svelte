<!-- A question that waits for a keeper, with the buttons that answer it. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import Stack from '../../lib/ui/Stack.svelte';

  let { text, note, children, ...rest }: HTMLAttributes<HTMLElement> & { text: string; note?: string } =
    $props();
</script>

<section class="card" {...rest}>
  <Stack>
    <b>{text}</b>
    {#if note}<span class="muted">{note}</span>{/if}
    <Stack row>{@render children?.()}</Stack>
  </Stack>
</section>

<style>
  section {
    padding: 0.7rem;
    border: 2px solid var(--gold);
  }
</style>
