<!-- Beside each plate, what a payment in mid-hand came to. -->
<script lang="ts">
  import type { Settlement } from '../../generated/wire';
  import { signed } from '../../lib/i18n.svelte';
  import { gain } from '../../score/arithmetic';
  import Beside from '../board/Beside.svelte';

  let { seats, settlement }: { seats: number; settlement: Settlement } = $props();
</script>

{#each { length: seats }, seat (seat)}
  {const points = $derived(gain(settlement, seat))}
  {#if points}
    <Beside {seat} scales={[1, 0.7]}>
      <b class={points > 0 ? 'gain' : 'loss'} data-points aria-hidden="true">{signed(points)}</b>
    </Beside>
  {/if}
{/each}

<style>
  b {
    place-self: center;
    padding: 0 0.4em;
    border-radius: 1em;
    background: #04170f;
    box-shadow: inset 0 0 0 2px;
    font-size: max(1em, 22px);
    line-height: 1.25;
    --appear-from: scale(1.8);
    animation: appear 0.25s 0.2s backwards;
  }
</style>
