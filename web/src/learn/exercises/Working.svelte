<!-- The engine's answer, with its working. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<section class="paper" data-working>
  {#if title}<h2>{title}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--ground);
  }
  h2 {
    font-size: 1.1rem;
  }
  section > :global(p) {
    margin: 0;
  }
</style>
