<!--
  Puts something that passes near a seat, where it covers nothing that a player needs. It is made narrower or smaller
  to fit; on a table too full for that, it takes the place of the seat's own plate, and `data-cramped` is set.
-->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { useSurface } from './context.svelte';
  import { freePlace, neededBoxes } from './free-place';
  import type { Box } from './geometry';

  interface Props {
    seat: number;
    /** What it keeps near: the seat's plate, or the felt in front of it. */
    near?: 'plate' | 'front';
    /** The sizes to try, as shares of its own. */
    scales?: number[];
    children: Snippet;
  }

  let { seat, near = 'plate', scales = [1], children }: Props = $props();

  /** The widths to try, in em. */
  const WIDTHS = [12, 20, 7];
  const surface = useSurface();
  const key = {};
  onDestroy(() => surface.taken.delete(key));

  function put(node: HTMLElement, box: Box, scale: number) {
    surface.taken.set(key, box);
    node.style.transform = `translate(${box.x}px, ${box.y}px) scale(${scale})`;
  }

  function place(node: HTMLElement) {
    const scene = surface.scene();
    const { seats, screen, text } = scene.plan;
    const places = seats[scene.sides[seat]];
    surface.taken.delete(key);
    node.removeAttribute('data-cramped');
    node.style.cssText = '';
    if (!node.textContent?.trim()) return;

    const taken = [...neededBoxes(scene), ...surface.taken.values()];
    const bounds = { x: 2, y: 2, w: screen.width - 4, h: screen.height - 4 };
    for (const width of scales.length > 1 ? [WIDTHS[1]] : WIDTHS) {
      node.style.maxWidth = `${width}em`;
      const [w, h] = [node.offsetWidth + 1, node.offsetHeight];
      for (const scale of scales) {
        const box = freePlace(
          w * scale,
          h * scale,
          places[near],
          near === 'plate' ? text * 3 : text,
          bounds,
          taken,
        );
        if (box) return put(node, box, scale);
      }
    }
    node.toggleAttribute('data-cramped', true);
    node.style.cssText = `width:${places.plate.w}px;height:${places.plate.h}px`;
    put(node, places.plate, 1);
  }

  function keepPlaced(node: HTMLElement) {
    let frame = 0;
    const soon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => place(node));
    };
    const words = new MutationObserver(soon);
    words.observe(node, { characterData: true, childList: true, subtree: true });
    $effect(() => {
      surface.scene();
      if (node.textContent?.trim()) soon();
    });
    return () => (cancelAnimationFrame(frame), words.disconnect());
  }
</script>

<div data-beside={seat} {@attach keepPlaced}>{@render children()}</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 3;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: max-content;
    transform-origin: 0 0;
    pointer-events: none;
  }
</style>
