<!-- The ink of one face, to go inside an SVG. -->
<svelte:options namespace="svg" />

<script lang="ts" module>
  import { FACES, inkAttributes } from './faces';

  const SVG = 'http://www.w3.org/2000/svg';
  const drawn: Record<string, SVGPathElement[]> = {};

  /** Each face is drawn once and then copied, which spares reading its long paths again when a hand is turned up. */
  function copyOf(tile: string): Node[] {
    drawn[tile] ??= FACES[tile].map((ink) => {
      const path = document.createElementNS(SVG, 'path');
      for (const [name, value] of Object.entries(inkAttributes(ink))) path.setAttribute(name, `${value}`);
      return path;
    });
    return drawn[tile].map((path) => path.cloneNode());
  }
</script>

<script lang="ts">
  let { tile, transform }: { tile: string; transform: string } = $props();
</script>

<g
  {transform}
  stroke-linecap="round"
  stroke-linejoin="round"
  {@attach (face: SVGGElement) => face.replaceChildren(...copyOf(tile))}
/>
