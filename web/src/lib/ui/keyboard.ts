/** What a phone's keyboard does to a page. */

const COMPOSING = 229;

/** Whether a key is an Enter of its own, and not one that picks a word in a Chinese input method. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  // Safari ends the composition first, and only the old `keyCode` tells.
  return key === 'Enter' && !isComposing && keyCode !== COMPOSING;
}

/** An attachment. Sets `--above` and `--below` to how much of the screen is out of sight while the keyboard is up. */
export function clearOfKeyboard(node: HTMLElement): () => void {
  const view = window.visualViewport!;
  function measure() {
    // Pinching shrinks the view too, but then the user wants it so.
    const [top, height] = view.scale > 1.01 ? [0, Infinity] : [view.offsetTop, view.height];
    const page = Math.max(innerHeight, document.documentElement.clientHeight);
    node.style.setProperty('--above', `${Math.round(top)}px`);
    node.style.setProperty('--below', `${Math.max(0, Math.round(page - top - height))}px`);
  }
  const signs = ['resize', 'scroll'];
  for (const sign of signs) view.addEventListener(sign, measure);
  measure();
  return () => signs.forEach((sign) => view.removeEventListener(sign, measure));
}
