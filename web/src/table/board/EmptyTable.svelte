<!-- The table with nothing on it, as the backdrop of a page. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import Felt from './Felt.svelte';
  import { planFor } from './plan';

  /** On a phone the table is longer than the screen, so that no rim crosses the page's words. */
  const small = $derived(Math.min(innerWidth.current!, innerHeight.current!) < 600);
  const plan = $derived(
    planFor({
      width: innerWidth.current!,
      height: innerHeight.current! + (small ? 150 : 0),
      players: 2,
      large: false,
      oneRow: true,
      corners: [0, 0],
      banners: 0,
      aside: false,
    }),
  );
  const far = $derived(plan.camera.toScreen(plan.table.felt).y);
</script>

<div style:top="{small ? 7 - far : 0}px"><Felt {plan} plain /></div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
  }
</style>
