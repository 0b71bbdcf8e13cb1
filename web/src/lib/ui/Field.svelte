<!-- A caption above a control that names itself to screen readers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, help, children }: { label: string; help?: string; children: Snippet } = $props();
</script>

<div class="field">
  <p aria-hidden="true">{label}</p>
  {@render children()}
  {#if help}<p class="muted">{help}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    margin-block: 0.6rem;
  }
  p {
    margin: 0;
  }
</style>
