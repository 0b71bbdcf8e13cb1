<!-- Puts something next to a seat's plate, on the side that faces the middle of the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Place from './Place.svelte';
  import type { Scene } from './scene';

  let { scene, seat, children }: { scene: Scene; seat: number; children: Snippet } = $props();

  const side = $derived(scene.sides[seat]);
</script>

<Place box={scene.plan.seats[side].plate} layer="cover">
  <div class={side}>{@render children()}</div>
</Place>

<style>
  div {
    position: absolute;
    width: max-content;
    max-width: 14em;
  }
  .bottom {
    bottom: calc(100% + 4px);
    left: 0;
  }
  .top,
  .left {
    top: calc(100% + 4px);
    left: 0;
  }
  .right {
    top: calc(100% + 4px);
    right: 0;
  }
</style>
