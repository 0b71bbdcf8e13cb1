<svelte:options namespace="svg" />

<!-- The ink of one face, to go inside an SVG. -->
<script lang="ts">
  import { FACES } from './faces';

  let { tile }: { tile: string } = $props();
</script>

{#each FACES[tile] as { path, colour, width, solid }, layer (layer)}
  <path
    d={path}
    fill={width && !solid ? 'none' : colour}
    stroke={width ? colour : null}
    stroke-width={width}
  />
{/each}
