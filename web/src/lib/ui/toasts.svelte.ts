export interface Toast {
  id: number;
  text: string;
  kind: 'news' | 'error';
}

const MOST = 3;
let nextId = 0;

export const toasts: Toast[] = $state([]);

/** Counts the sheets that have opened and closed. Each comes to lie above the toasts until they are raised again. */
export const sheets = $state({ opened: 0, closed: 0 });

/** The element that holds the toasts, for a page that has a better place for it than the top of the screen. */
export const stack: { element?: HTMLElement } = {};

function dismiss(found: (toast: Toast) => boolean): void {
  const place = toasts.findIndex(found);
  if (place >= 0) toasts.splice(place, 1);
}

/** Show a line for as long as it takes to read, above everything else. */
export function toast(text: string, kind: Toast['kind'] = 'news'): void {
  const id = nextId++;
  dismiss((shown) => shown.text === text);
  toasts.push({ id, text, kind });
  if (toasts.length > MOST) toasts.shift();
  setTimeout(() => dismiss((shown) => shown.id === id), 2500 + 50 * text.length);
}
