<!-- Holds its content to one box of the plan. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './geometry';

  interface Props {
    box: Box;
    /** Says what it holds, to whoever inspects the page. */
    name?: string;
    layer?: 'ground' | 'controls' | 'cover';
    children: Snippet;
  }

  let { box, name, layer = 'controls', children }: Props = $props();
</script>

<div
  class={layer}
  data-place={name}
  style:left="{box.x}px"
  style:top="{box.y}px"
  style:width="{box.w}px"
  style:height="{box.h}px"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    /* Fitting the words in one place then lays out nothing else. */
    contain: size layout;
  }
  .controls {
    z-index: 2;
  }
  .cover {
    z-index: 3;
    pointer-events: none;
  }
</style>
