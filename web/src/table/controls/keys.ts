/** Whether a key is meant for the hand and its buttons, and not for the browser, a sheet or a question. */
export function isForTable({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || document.querySelector('dialog[open], [data-asks]'));
}

/** Where an arrow key leads from `place` among `count` things in a ring; from -1, to the nearer end. */
export function arrowTarget({ key }: KeyboardEvent, place: number, count: number): number | null {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || !count) return null;
  return place < 0 ? (step < 0 ? count - 1 : 0) : (place + step + count) % count;
}
