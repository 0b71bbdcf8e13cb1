/** Words differ in length by language, and in width by the phone's fonts, so a tight box measures them. */

import { settings } from '../settings.svelte';

const SMALLEST = 9;

export function overflows(box: HTMLElement): boolean {
  // Glyphs reach a little beyond a tight line without being cut.
  const slack = parseFloat(getComputedStyle(box).fontSize) / 5;
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + slack;
}

/** Make the type in `box` smaller until it fits. What is inside has to be sized in em. */
export function shrink(box: HTMLElement): void {
  box.style.fontSize = '';
  if (!overflows(box)) return;
  // Each try lays the box out again, so the sizes are halved and not counted down.
  let [fits, tooLarge] = [SMALLEST, Math.ceil(parseFloat(getComputedStyle(box).fontSize))];
  if (tooLarge <= fits) return;
  for (let size = tooLarge - 1; size > fits; size = Math.floor((fits + tooLarge) / 2)) {
    box.style.fontSize = `${size}px`;
    if (overflows(box)) tooLarge = size;
    else fits = size;
  }
  box.style.fontSize = `${fits}px`;
}

/**
 * An attachment that calls `adjust` before the element is first painted, and whenever its words or its room change.
 * Measuring waits for the next frame, so that the page is laid out once for all that have changed.
 */
export function fitted(adjust: (box: HTMLElement) => void) {
  return (box: HTMLElement) => {
    // Either may change the width of what is beside it.
    void [settings.large, settings.language];
    let frame = 0;
    const soon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => adjust(box));
    };
    const [words, room] = [new MutationObserver(soon), new ResizeObserver(soon)];
    words.observe(box, { characterData: true, childList: true, subtree: true });
    room.observe(box.parentElement!);
    soon();
    return () => {
      cancelAnimationFrame(frame);
      [words, room].forEach((observer) => observer.disconnect());
    };
  };
}

/** An attachment for words that get smaller rather than cut. */
export const fit = fitted(shrink);
