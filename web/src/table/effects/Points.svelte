<!-- Points leave each payer's plate and cross the table, and every plate shows what it came to. -->
<script lang="ts">
  import type { Settlement } from '../../generated/wire';
  import { signed } from '../../lib/i18n.svelte';
  import { gain } from '../../score/arithmetic';
  import type { Scene } from '../board/scene';

  let { scene, settlement }: { scene: Scene; settlement: Settlement } = $props();

  // Towards the top of a tall plate and the end of a long one, which leaves the name in view.
  const plates = $derived(
    scene.sides.map((side) => {
      const { seats, text } = scene.plan;
      const { x, y, w, h } = seats[side].plate;
      return w > 2 * h
        ? { x: x + w - 1.6 * text, y: y + h / 2 }
        : { x: x + w / 2, y: y + Math.max(text, h - 5.6 * text) };
    }),
  );
</script>

<div aria-hidden="true">
  {#each settlement.transfers as { payer, payee, amount }, place (place)}
    {const [from, to] = $derived([plates[payer], plates[payee]])}
    <b
      class="gain crossing"
      style:left="{to.x}px"
      style:top="{to.y}px"
      style:--from="translate({from.x - to.x}px, {from.y - to.y}px)"
    >
      {amount}
    </b>
  {/each}
  {#each plates as { x, y }, seat (seat)}
    {const points = $derived(gain(settlement, seat))}
    {#if points}
      <b class={points > 0 ? 'gain' : 'loss'} style:left="{x}px" style:top="{y}px">{signed(points)}</b>
    {/if}
  {/each}
</div>

<style>
  b {
    --centred: translate(-50%, -50%);
    --appear-from: var(--centred) scale(2);
    position: absolute;
    z-index: 4;
    padding: 0 0.4em;
    border-radius: 1em;
    background: #04170f;
    box-shadow: 0 0 0 2px;
    font-size: 1.7em;
    line-height: 1.3;
    transform: var(--centred);
    pointer-events: none;
    animation: appear 0.25s 0.2s backwards;
  }
  .gain {
    animation-delay: 1s;
  }
  .crossing {
    opacity: 0;
    animation: cross 0.9s 0.3s ease-in-out;
  }
  @keyframes cross {
    from {
      opacity: 1;
      transform: var(--centred) var(--from);
    }
    85% {
      opacity: 1;
    }
  }
</style>
