<!-- A name in a narrow column. A long one gets smaller, then takes two lines, and only then is cut short. -->
<script lang="ts">
  import { ems, shortNames } from '../charts/labels';
  import { settings } from '../lib/settings.svelte';

  let { names, person }: { names: readonly string[]; person: number } = $props();

  const SMALLEST = 0.72;
  let column = $state<HTMLElement>();
  let width = $state(0);

  const room = $derived.by(() => {
    void settings.large;
    return column && width ? (width - 1) / parseFloat(getComputedStyle(column).fontSize) : Infinity;
  });
  const scale = $derived(Math.max(SMALLEST, Math.min(1, room / ems(names[person]))));
  // A line holds only whole characters, which may be an em wide.
  const label = $derived(shortNames(names, Math.max(3, 2 * (room / SMALLEST) - 1))[person]);
</script>

<span class="column" title={names[person]} bind:this={column} bind:clientWidth={width}>
  <span style:font-size="{scale}em">{label}</span>
</span>

<style>
  span {
    display: block;
  }
  .column {
    width: 100%;
    min-width: 0;
    overflow: hidden;
  }
  span span {
    line-height: 1.15;
    white-space: normal;
    word-break: break-all;
  }
</style>
