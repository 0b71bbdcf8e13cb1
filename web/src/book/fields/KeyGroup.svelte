<!-- One question of an entry, with its keys in even `columns`, or flowing like words if there are none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label?: string;
    columns?: number;
    /** At the right of the label. */
    aside?: Snippet;
    children: Snippet;
  }

  let { label, columns, aside, children }: Props = $props();
</script>

<div class="field" role="group" aria-label={label}>
  {#if label}<div class="head"><span class="muted">{label}</span>{@render aside?.()}</div>{/if}
  <div class={['keys', { even: columns }]} style:--columns={columns}>{@render children()}</div>
</div>

<style>
  .field {
    margin-bottom: 0.6rem;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-bottom: 0.2rem;
  }
  .muted {
    margin-right: auto;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .even {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
  }
</style>
