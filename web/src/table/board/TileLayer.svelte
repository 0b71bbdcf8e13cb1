<!-- Every tile of a scene, with its shadow. The plates say the same to screen readers. -->
<script lang="ts">
  import Ground from './Ground.svelte';
  import Place from './Place.svelte';
  import type { Scene } from './scene';
  import SpriteView from './SpriteView.svelte';

  interface Props {
    scene: Scene;
    tempo: number;
    /** The rivers are hidden, and cast no shadow. */
    cleared: boolean;
    held: boolean;
  }

  let { scene, tempo, cleared, held }: Props = $props();

  const { sprites, plan } = $derived(scene);
  const axis = $derived(plan.camera.origin.x);
</script>

<div class={['tiles', { held }]} aria-hidden="true">
  <Ground sprites={cleared ? sprites.filter(({ zone }) => zone !== 'river') : sprites} />
  {#each sprites.filter(({ zone }) => zone !== 'wall') as sprite (sprite.id)}
    <SpriteView {sprite} {axis} {tempo} />
  {/each}
</div>
{#each scene.trays.filter(({ count }) => count > 1) as { seat, box, count } (seat)}
  <Place {box}>
    <b class="pile" style:font-size="{Math.min(box.w, box.h) * 0.42}px" data-tray={seat} aria-hidden="true">
      {count}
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
    right: -0.45em;
    bottom: -0.55em;
    min-width: 1.15em;
    border-radius: 50%;
    background: var(--gold);
    color: #3b2703;
    line-height: 1.15;
    text-align: center;
  }
</style>
