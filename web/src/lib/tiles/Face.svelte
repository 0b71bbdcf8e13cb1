<!-- The ink of one face, to go inside an SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { FACES, inkAttributes } from './faces';

  let { tile }: { tile: string } = $props();
</script>

{#each FACES[tile] as ink, layer (layer)}
  <path {...inkAttributes(ink)} />
{/each}
