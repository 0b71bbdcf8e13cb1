<!-- A word that bursts over a seat: a call, or points won or lost. -->
<script lang="ts">
  import { middle } from '../board/geometry';
  import type { Scene } from '../board/scene';

  interface Props {
    scene: Scene;
    seat: number;
    text: string;
    kind: 'call' | 'grand' | 'gain' | 'loss';
  }

  let { scene, seat, text, kind }: Props = $props();

  const side = $derived(scene.sides[seat]);
  const { plate, river } = $derived(scene.plan.seats[side]);
  const at = $derived(middle(kind === 'gain' || kind === 'loss' ? plate : river.box));
  const size = $derived(scene.plan.hand.width * (kind === 'call' || kind === 'grand' ? 1 : 0.62));
  /** Long words start or end at the seat, so that they stay on the screen. */
  const lean = $derived(text.length > 2 ? { left: -25, right: -75, top: -50, bottom: -50 }[side] : -50);
</script>

<div
  aria-hidden="true"
  data-shout={kind}
  style:left="{at.x}px"
  style:top="{at.y}px"
  style:transform="translate({kind === 'gain' || kind === 'loss' ? -50 : lean}%, -50%)"
  style:font-size="{size *
    (text.length > 5 ? 0.5 : text.length > 3 && kind !== 'gain' && kind !== 'loss' ? 0.72 : 1)}px"
>
  <b class={kind}>{text}</b>
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    pointer-events: none;
  }
  b {
    display: block;
    padding: 0.1em 0.35em;
    border-radius: 0.6em;
    background: radial-gradient(closest-side, #000c 35%, #0000);
    color: #ffe08a;
    font-family: var(--brush);
    line-height: 1.3;
    text-shadow:
      0 0.04em 0 #8a5200,
      0 0 0.25em #000,
      0 0 0.1em #000;
    white-space: nowrap;
    animation: burst 0.28s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .grand {
    background: radial-gradient(#e5392f, #96101a);
    box-shadow:
      0 0 0 2px #ffd873,
      0 0 0.8em 0.15em #ffb840cc;
    color: #fff1bd;
    text-shadow: 0 0.04em 0.05em #4d0000;
  }
  .gain,
  .loss {
    padding: 0 0.3em;
    background: #04170fee;
    box-shadow: 0 0 0 1px currentColor;
    font-family: inherit;
    text-shadow: none;
  }
  @keyframes burst {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
</style>
