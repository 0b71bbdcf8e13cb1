<!-- A move in bold. A discard can be pointed at, where there is a hand to lift it in. -->
<script lang="ts">
  import type { Action } from '../generated/wire';
  import Words from './Words.svelte';
  import { move } from './words';

  let { action, onpoint }: { action: Action; onpoint?: (tile: string) => void } = $props();
</script>

{#if onpoint && action.type === 'discard'}
  <button onclick={() => onpoint(action.tile)}><Words pieces={move(action)} width={25} /></button>
{:else}
  <span><Words pieces={move(action)} width={25} /></span>
{/if}

<style>
  button,
  span {
    font-size: 1rem;
    font-weight: 700;
  }
</style>
