<!-- A bamboo branch in front of a seat: the ranks that point there, the birds that have come, and what they make. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Pointer } from '../../generated/wire';
  import { fit } from '../../lib/ui/fit';
  import type { Box } from '../board/geometry';
  import Place from '../board/Place.svelte';
  import Bird from './Bird.svelte';
  import { flightPath } from './birds';

  interface Props {
    seat: number;
    box: Box;
    text: number;
    ranks: string;
    factor: string;
    /** Those that have set off for this seat, of which `flying` has yet to land. */
    birds: Pointer[];
    flying: Pointer | undefined;
    /** Where a bird sets off from, and how long it takes. */
    origin: () => DOMRect;
    flightMs: number;
  }

  let { seat, box, text, ranks, factor, birds, flying, origin, flightMs }: Props = $props();

  /** Too shallow for its words to go under the branch. */
  const low = $derived(box.h < text * 1.4 + 34);
  /** Too narrow for the ranks beside what they make, and tall enough for one above the other. */
  const stacked = $derived(box.w < 7 * Math.max(text, 16) && box.h > 110);
  const size = $derived(
    Math.min(text * 4.6, box.w / (low ? 3.4 : 1.5), (box.h - (low ? 4 : text * 1.4 + 8)) * 1.19),
  );

  function fly(bird: HTMLElement) {
    const [from, to] = [origin(), bird.getBoundingClientRect()];
    const dx = from.x + from.width / 2 - to.x - to.width / 2;
    const dy = from.y + from.height / 2 - to.y - to.height / 2;
    const frames = flightPath(dx, dy, from.height / to.width);
    if (prefersReducedMotion.current) bird.style.transform = frames.at(-1)!;
    else bird.animate({ transform: frames }, { duration: flightMs, easing: 'ease-in-out', fill: 'both' });
  }
</script>

<Place {box} layer="cover" name="perch">
  <div class={['perch', { low, stacked }]} data-perch={seat} style:--size="{size}px">
    <div class="branch">
      <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <path class="leaf" d="M84 3c4 5 9 8 15 8-2-4-7-8-15-8zM20 3C16 8 10 11 3 11c3-5 9-8 17-8z" />
        <path class="stem" d="M1 3h27m3 0h36m3 0h29" />
      </svg>
      {#each birds as bird (bird)}
        <span class={['place', bird === flying ? 'flying' : bird.hit ? 'hit' : 'miss']}>
          <span class="bird" {@attach (node) => untrack(() => fly(node))}>
            <Bird flying={bird === flying} />
          </span>
        </span>
      {/each}
    </div>
    <p {@attach fit}>
      <b>{ranks}</b>
      {#key factor}{#if factor}<em>{factor}</em>{/if}{/key}
    </p>
  </div>
</Place>

<style>
  .perch {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .low {
    flex-direction: row;
    gap: 0.4em;
  }
  .branch {
    position: relative;
    display: flex;
    flex: 0 1 auto;
    min-width: 0;
    width: min(100%, var(--size) * 2.5);
    height: calc(var(--size) * 0.84 + 4px);
    padding-inline: calc(var(--size) * 0.3);
  }
  svg {
    position: absolute;
    top: calc(100% - 6px);
    left: 0;
    width: 100%;
    height: 12px;
    overflow: visible;
    animation: grow 0.4s ease-out;
  }
  .stem {
    stroke: #cfd97a;
    stroke-width: 3.4;
  }
  .leaf {
    fill: #7fc35f;
  }
  /* More birds than there is room for move closer together. */
  .place {
    display: flex;
    flex: 0 1 calc(var(--size) * 0.8);
    justify-content: center;
    min-width: 0;
    transition: filter 0.3s;
  }
  .bird {
    flex: none;
    width: var(--size);
  }
  .flying {
    z-index: 1;
    filter: drop-shadow(0 0.7em 0.25em #00140c66);
  }
  .hit {
    filter: drop-shadow(0 0 0.35em #ffd873);
  }
  .miss {
    filter: grayscale(0.9) brightness(0.9);
  }
  p {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    margin: 4px 0 0;
    font-size: max(1em, 16px);
    line-height: 1.3;
    white-space: nowrap;
  }
  .stacked p {
    flex-direction: column;
    gap: 0;
    min-height: 2.7em;
  }
  .low p {
    max-width: 62%;
    margin: 0;
  }
  b {
    color: #fff1bd;
    text-shadow: 0 1px 2px #000;
  }
  em {
    padding: 0 0.3em;
    border-radius: 0.5em;
    background: linear-gradient(#ffe595, #efb23a);
    color: #7a0f12;
    font-size: 1.25em;
    font-style: normal;
    font-weight: 800;
    line-height: 1.1;
    animation: flash 0.7s ease-out;
  }
  @keyframes flash {
    from {
      box-shadow:
        0 0 0 0 #fff,
        0 0 1em 0.6em #ffe595;
    }
    to {
      box-shadow:
        0 0 0 1.2em #fff0,
        0 0 1em 0 #ffe59500;
    }
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
</style>
