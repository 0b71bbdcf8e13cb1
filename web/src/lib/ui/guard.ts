/** A tap that was already on its way when a control appeared, such as the second of a double tap, is not meant for it. */

const GUARD_MS = 400;

const timers = new WeakMap<Element, Animation>();

/**
 * Have `element` and all within it ignore taps for a moment; as an attachment, from when it appears.
 *
 * The taps miss it (see theme.css) and are not swallowed by a handler, so a browser test waits as it does for anything
 * covered. An animation keeps the time because it starts when the element is first painted.
 */
export function guard(element: Element): void {
  timers.get(element)?.cancel();
  element.setAttribute('data-guarded', '');
  const timer = element.animate(null, GUARD_MS);
  timer.onfinish = () => element.removeAttribute('data-guarded');
  timers.set(element, timer);
}

/** For when everything changes: another page, or a sheet that opens or closes. */
export function guardScreen(): void {
  guard(document.body);
}

export function isGuarded(element: Element): boolean {
  return !!element.closest('[data-guarded]');
}

/** An attachment for a control that is a new one whenever its words change, as Ready is when it becomes Not yet. */
export function guardWords(element: Element): () => void {
  guard(element);
  const observer = new MutationObserver(() => guard(element));
  observer.observe(element, { characterData: true, subtree: true });
  return () => observer.disconnect();
}
