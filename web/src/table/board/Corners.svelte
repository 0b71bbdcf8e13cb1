<!-- The icon buttons in the two top corners. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FullScreen from './FullScreen.svelte';
  import Place from './Place.svelte';
  import type { Plan } from './plan';

  interface Props {
    plan: Plan;
    /** There is room for the button that fills the screen. */
    fills: boolean;
    menu?: Snippet;
    tools?: Snippet;
    toolsWidth: number;
  }

  let { plan, fills, menu, tools, toolsWidth = $bindable() }: Props = $props();
</script>

<Place box={plan.header.menu} name="menu">
  <div class="corner start">
    {@render menu?.()}{#if fills}<FullScreen />{/if}
  </div>
</Place>
{#if tools}
  <Place box={plan.header.tools} name="tools">
    <div class="corner" bind:clientWidth={toolsWidth}>{@render tools()}</div>
  </Place>
{/if}

<style>
  .corner {
    display: flex;
    width: max-content;
    height: 100%;
    margin-left: auto;
    border-radius: 20px;
    background: #0a1410b3;
    box-shadow: inset 0 0 0 1px #e8c36a40;
    font-size: 17px;
  }
  .start {
    margin-left: 0;
  }
  .corner > :global(.button) {
    --side: 40px;
    border: 0;
    border-radius: 20px;
    font-size: inherit;
  }
  .corner > :global(.button:not(.primary)) {
    background: none;
    color: #f6e7bd;
  }
</style>
