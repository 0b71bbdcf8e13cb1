<!-- A call, which bursts over its seat's river. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { middle } from '../board/geometry';
  import type { Scene } from '../board/scene';
  import type { Call } from '../narration';

  let { scene, call }: { scene: Scene; call: Call } = $props();

  const text = $derived(t(call.key));
  const side = $derived(call.seat === null ? null : scene.sides[call.seat]);
  const at = $derived(middle(side ? scene.plan.seats[side].river.box : scene.plan.well));
  const size = $derived(scene.plan.stage.width * (text.length > 5 ? 0.36 : text.length > 2 ? 0.52 : 0.76));
  /** Long words lean towards the middle, so that they stay on the screen. */
  const lean = $derived(text.length <= 2 ? -50 : side === 'left' ? -30 : side === 'right' ? -70 : -50);
</script>

<div
  aria-hidden="true"
  data-shout={call.grand ? 'grand' : 'call'}
  style:left="{at.x}px"
  style:top="{at.y}px"
  style:transform="translate({lean}%, -50%)"
  style:font-size="{size}px"
>
  <b class={{ grand: call.grand }}>{text}</b>
</div>

<style>
  div {
    position: absolute;
    z-index: 3;
    pointer-events: none;
  }
  b {
    display: block;
    padding: 0.08em 0.28em;
    border-radius: 0.75em;
    background: radial-gradient(#14523d, #04190f);
    box-shadow:
      0 0 0 2px #e8c36a,
      0 0.1em 0.4em #000a;
    color: #ffe08a;
    font-family: var(--brush);
    line-height: 1.4;
    white-space: nowrap;
    -webkit-text-stroke: 0.02em;
    --appear-from: scale(2.2);
    animation: appear 0.28s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .grand {
    background: radial-gradient(#e5392f, #96101a);
    box-shadow:
      0 0 0 2px #ffd873,
      0 0 0.8em 0.15em #ffb840cc;
    color: #fff1bd;
  }
</style>
