/** By the id of a button. */
export const KEYS: Record<string, string> = {
  pass: 'x',
  chow: 'c',
  pung: 'p',
  'kong-tail': 'k',
  'kong-flip': 'f',
  'kong-dice': 'f',
  set_aside: 'f',
  declare: 's',
  take: 't',
  win: 'w',
};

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

/** Whether Enter is meant for the table itself, because no control has the focus to take it. */
export function isOnBoard(event: KeyboardEvent): boolean {
  const onControl = event.target instanceof Element && event.target.closest('a, button, input, summary');
  return isForTable(event) && !event.repeat && !onControl;
}

/** An attachment for a question. It takes the focus, moves it among its buttons with the arrows, and gives it back. */
export function takeKeys(question: HTMLElement) {
  const before = document.activeElement as HTMLElement | null;
  // On a phone, a field with the focus would bring up the keyboard over the hand.
  const field = matchMedia('(hover: hover)').matches ? question.querySelector('input') : null;
  question.toggleAttribute('data-asks', true);
  (field ?? question).focus();

  function move(event: KeyboardEvent) {
    if (event.target instanceof HTMLInputElement || document.querySelector('dialog[open]')) return;
    const buttons = [...question.querySelectorAll('button')];
    const next = arrowTarget(event, buttons.indexOf(event.target as HTMLButtonElement), buttons.length);
    if (next !== null) buttons[next].focus();
  }

  addEventListener('keydown', move);
  return () => {
    removeEventListener('keydown', move);
    before?.focus({ preventScroll: true });
  };
}
