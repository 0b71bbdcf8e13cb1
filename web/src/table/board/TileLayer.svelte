<!-- Every tile of a scene, with its shadow. The plates say the same to screen readers. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { faceBox } from './blocks';
  import Ground from './Ground.svelte';
  import Place from './Place.svelte';
  import type { Scene } from './scene';
  import { fewAtOnce } from './sprites';
  import SpriteView from './SpriteView.svelte';

  interface Props {
    scene: Scene;
    tempo: number;
    /** The rivers are hidden, and cast no shadow. */
    cleared: boolean;
    held: boolean;
    /** The near wall makes way for what would lie over it. */
    wallSunk: boolean;
  }

  let { scene, tempo, cleared, held, wallSunk }: Props = $props();

  /** Tiles are dealt, and fall over, so many to a frame. A slow phone would stall on a whole hand. */
  const FEW = 3;

  const { plan } = $derived(scene);
  let frames = $state(0);
  let last: Pick<Scene, 'plan' | 'sprites'> | undefined;
  const sprites = $derived.by(() => {
    void frames;
    const wanted = scene.sprites;
    const shown = last?.plan === plan && last.sprites.length === wanted.length && last.sprites;
    last = { plan, sprites: shown && !prefersReducedMotion.current ? fewAtOnce(shown, wanted, FEW) : wanted };
    return last.sprites;
  });
  $effect(() => {
    // After the frame, so that building and painting are tasks of their own.
    if (sprites !== scene.sprites) waiting ||= requestAnimationFrame(() => setTimeout(goOn));
  });
  let waiting = 0;
  const goOn = () => ((waiting = 0), frames++);

  const loose = $derived(sprites.filter(({ zone }) => zone !== 'wall'));
  const axis = $derived(plan.camera.origin.x);
</script>

<div class={['tiles', { held }]} aria-hidden="true">
  <Ground {sprites} {tempo} {cleared} {wallSunk} />
  {#each loose as sprite (sprite.id)}
    <SpriteView {sprite} {axis} {tempo} />
  {/each}
</div>
{#each loose.filter(({ pile = 0 }) => pile > 1) as { id, seat, block, pile, turn } (id)}
  {const box = $derived(faceBox(block))}
  <Place {box}>
    <b
      class={['pile', { left: turn > 0 }]}
      style:font-size="{Math.max(10, Math.min(box.w, box.h) * 0.42)}px"
      data-tray={seat}
      aria-hidden="true"
    >
      {pile}
    </b>
  </Place>
{/each}

<style>
  .tiles {
    position: absolute;
    inset: 0;
    z-index: 1;
    pointer-events: none;
  }
  /* The colours of a tile's body, on its own or in a wall. */
  .tiles :global {
    .solid {
      --far: #1f5cae;
      --near: #d8d0b6;
      stroke-linejoin: round;
    }
    .solid.back {
      --far: #d8d0b6;
      --near: #1d56a5;
    }
    .solid.lit {
      --near: #d6ab3c;
    }
    .solid.dim {
      --near: #a39d88;
    }
    .solid > :is(.far, .near) {
      fill: var(--far);
      stroke: #0c201859;
      stroke-width: 0.6;
    }
    .solid > .near {
      fill: var(--near);
    }
    .solid > .far.top {
      fill: #fffdf3;
    }
    .solid > .near.top {
      fill: #74b9f8;
      stroke: none;
    }
    :where(.solid > .front) {
      stroke: #8d856a99;
      stroke-width: 0.6;
    }
    :where(.solid.back > .front) {
      stroke: #123f80;
    }
  }
  .held {
    opacity: 0.7;
    transition: opacity 0.3s 0.4s;
  }
  .pile {
    position: absolute;
    right: -0.3em;
    bottom: -0.65em;
    min-width: 1.15em;
    border-radius: 50%;
    background: var(--gold);
    color: #3b2703;
    line-height: 1.15;
    text-align: center;
  }
  /* At the foot of the face, and not on its numeral. */
  .left {
    right: auto;
    left: -0.3em;
  }
</style>
