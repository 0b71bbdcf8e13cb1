<!-- Moves the page's toasts to free felt. If there is none, they go above the table, which makes room for them. -->
<script lang="ts">
  import { sheets, stack, toasts } from '../../lib/ui/toasts.svelte';
  import { useSurface } from './context.svelte';
  import { freePlace, neededBoxes } from './free-place';

  /** `height` is what they take above the table, from `top` down. */
  let { top, height = $bindable() }: { top: number; height: number } = $props();

  /** The widths to try, in em. */
  const WIDTHS = [24, 12];
  const surface = useSurface();
  const key = {};
  let marker: HTMLElement;

  function place(element: HTMLElement) {
    const scene = surface.scene();
    const { clear, camera } = scene.plan;
    const board = marker.parentElement!;
    const origin = board.getBoundingClientRect();
    const put = (x: number, y: number) =>
      (element.style.transform = `translate(${origin.x + x}px, ${origin.y + y}px)`);
    element.toggleAttribute('data-placed', true);
    surface.taken.delete(key);

    const panels = [...board.querySelectorAll('[data-stops], [data-perch], [data-bird]')]
      .map((panel) => panel.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x - origin.x, y: y - origin.y, w: width, h: height }));
    const taken = [...neededBoxes(scene), ...surface.taken.values(), ...panels];
    const anchor = { x: camera.origin.x, y: clear.h / 5, w: 0, h: 0 };
    // Once above the table they stay there, or it would keep changing its size.
    for (const width of height ? [] : WIDTHS) {
      element.style.maxWidth = `min(${width}em, ${clear.w - 8}px)`;
      const box = freePlace(
        element.offsetWidth,
        element.offsetHeight,
        anchor,
        clear.w + clear.h,
        clear,
        taken,
      );
      if (!box) continue;
      surface.taken.set(key, box);
      return put(box.x, box.y);
    }
    element.style.maxWidth = `${clear.w - 8}px`;
    height = element.offsetHeight + 4;
    put((clear.w - element.offsetWidth) / 2, top + 2);
  }

  const shown = $derived(toasts.length > 0 && sheets.opened === sheets.closed);

  $effect(() => {
    if (!shown) return;
    return () => {
      stack.element?.removeAttribute('data-placed');
      stack.element?.style.removeProperty('transform');
      stack.element?.style.removeProperty('max-width');
      surface.taken.delete(key);
      height = 0;
    };
  });

  $effect(() => {
    if (!shown) return;
    void [surface.scene(), toasts.length, toasts.at(-1)];
    const frame = requestAnimationFrame(() => stack.element && place(stack.element));
    return () => cancelAnimationFrame(frame);
  });
</script>

<span hidden bind:this={marker}></span>
