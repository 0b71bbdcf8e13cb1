<!-- The table with nothing on it, as the backdrop of a page. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import Felt from './Felt.svelte';
  import { planFor } from './plan';

  const plan = $derived(
    planFor({
      width: innerWidth.current!,
      height: innerHeight.current!,
      players: 2,
      large: false,
      oneRow: true,
      corners: [0, 0],
      banners: 0,
      aside: false,
    }),
  );
</script>

<div><Felt {plan} plain /></div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
  }
</style>
