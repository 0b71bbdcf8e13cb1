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
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (size > SMALLEST && overflows(box)) box.style.fontSize = `${--size}px`;
}

/** An attachment that calls `adjust` now, and whenever the element's words or its room change. */
export function fitted(adjust: (box: HTMLElement) => void) {
  return (box: HTMLElement) => {
    // Either may change the width of what is beside it.
    void [settings.large, settings.language];
    const words = new MutationObserver(() => adjust(box));
    const room = new ResizeObserver(() => requestAnimationFrame(() => box.isConnected && adjust(box)));
    words.observe(box, { characterData: true, childList: true, subtree: true });
    room.observe(box.parentElement!);
    adjust(box);
    return () => [words, room].forEach((observer) => observer.disconnect());
  };
}

/** An attachment for words that get smaller rather than cut. */
export const fit = fitted(shrink);
