<!-- A call, which bursts at its seat. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Beside from '../board/Beside.svelte';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
  import type { Call } from '../narration';

  let { scene, call }: { scene: Scene; call: Call } = $props();

  const RAYS = 14;
  const STAR = Array.from({ length: 2 * RAYS }, (_, corner) => {
    const [angle, reach] = [(Math.PI * corner) / RAYS, corner % 2 ? 37 : corner % 4 ? 45 : 50];
    return `${50 + reach * Math.sin(angle)},${50 - reach * Math.cos(angle)}`;
  }).join(' ');

  const text = $derived(t(call.key));
  const size = $derived(
    scene.plan.sizes.stage *
      (call.grand ? 1.35 : 1) *
      (text.length > 4 ? 0.34 : text.length > 2 ? 0.44 : text.length > 1 ? 0.58 : 0.84),
  );
</script>

{#snippet burst()}
  <div
    class={['burst', call.key.split('.').at(-1), { grand: call.grand }]}
    aria-hidden="true"
    data-shout={call.grand ? 'grand' : 'call'}
    style:--size="{size}px"
  >
    <i></i>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points={STAR} /></svg>
    <b>{text}</b>
  </div>
{/snippet}

{#if call.seat === null}
  <Place box={scene.well.compass} layer="cover">{@render burst()}</Place>
{:else}
  <Beside seat={call.seat} near="front" scales={[1, 0.8, 0.62, 0.48, 0.36]}>{@render burst()}</Beside>
{/if}

<style>
  .burst {
    --paint: #6b2fa8;
    position: relative;
    display: grid;
    place-content: center;
    height: 100%;
    padding: 0.36em;
    font: 700 var(--size) / 1 var(--brush);
    --appear-from: scale(2.4);
    animation: appear 0.3s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  :global([data-cramped]) > .burst {
    padding: 0;
    font-size: min(var(--size), 20px);
  }
  .chow {
    --paint: #0b7f8c;
  }
  .pung {
    --paint: #1c55c4;
  }
  .grand {
    --paint: #c9181f;
  }
  svg,
  i {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    fill: var(--paint);
    stroke: #ffe08a;
    stroke-width: 2px;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  i {
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff0 45%, #fff3c4 85%, #ffd87300);
    opacity: 0;
    animation: ring 0.55s 0.1s ease-out;
  }
  b {
    position: relative;
    color: #fff6d0;
    text-shadow:
      0 0.05em 0 #0009,
      0 0 0.3em #ffc94d99;
    white-space: nowrap;
    -webkit-text-stroke: 0.025em;
  }
  @keyframes ring {
    from {
      opacity: 1;
    }
    to {
      transform: scale(2.6);
    }
  }
</style>
