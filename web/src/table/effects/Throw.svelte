<!-- Two dice tumble in from a side of the table and come to rest. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import Die from '../../lib/tiles/Die.svelte';
  import type { Side } from '../board/geometry';

  let { dice, from, size, tempo }: { dice: number[]; from: Side; size: number; tempo: number } = $props();

  const TUMBLES = 6;
  const START = { bottom: '0, 260%', right: '260%, 0', top: '0, -260%', left: '-260%, 0' };
  let tumbles = $state(prefersReducedMotion.current ? 0 : TUMBLES);

  $effect(() => {
    if (!tumbles) return;
    const timer = setTimeout(() => tumbles--, 85 * tempo);
    return () => clearTimeout(timer);
  });
</script>

<div data-dice={dice.join()} style:--start="translate({START[from]})" style:--time="{560 * tempo}ms">
  {#each dice as face, place (place)}
    <span><Die face={((face - 1 + tumbles * (place ? 5 : 1)) % 6) + 1} {size} /></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 100%;
    border-radius: 18%;
    background: radial-gradient(closest-side, #17614a, #0b2b21 130%);
    box-shadow: inset 0 0 0 1.5px #d9b45a;
  }
  span {
    display: flex;
    transform: rotate(-9deg);
    animation: roll var(--time) cubic-bezier(0.15, 0.7, 0.3, 1);
  }
  span + span {
    transform: rotate(12deg);
    animation-duration: calc(var(--time) * 1.15);
  }
  @keyframes roll {
    from {
      transform: var(--start) rotate(-600deg) scale(1.3);
    }
  }
</style>
