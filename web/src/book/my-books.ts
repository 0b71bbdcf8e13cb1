/** What this browser remembers of its books. Each change reads afresh, as another tab may have written. */

import type { BookAccess, BookState, Cover } from '../generated/wire';
import { recall, remember } from '../lib/storage';

/** All but `id`, `code` and `imported` is a copy of what the host last said, and goes when the host refuses. */
export interface Shelved extends Partial<BookAccess> {
  id: string;
  /** The keeper code, if this browser has it. */
  code?: string;
  /** When it was made from a file. Times are as `Date.now` gives them. */
  imported?: number;
  cover?: Cover;
  totals?: number[];
  hands?: number;
  misfits?: number;
  /** When the host last confirmed the copy. */
  seen?: number;
}

const KEY = 'books';
const NEW_KEY = 'books-new';
const LAST_KEY = 'book-last';
/** Codes for as long as the page lives, in case the browser keeps nothing. */
const codes: Record<string, string> = {};

export function shelf(): Shelved[] {
  return recall<Shelved[]>(KEY, []);
}

export function shelved(id: string): Shelved {
  return { id, code: codes[id], ...shelf().find((book) => book.id === id) };
}

export function summaryOf({ revision, sheet }: BookState): Partial<Shelved> {
  const { cover, totals, table, rows } = sheet;
  const misfits = rows.filter((row) => row.misfit).length;
  return { revision, cover, totals, hands: table.hand - 1, misfits, seen: Date.now() };
}

/** Put a book first in the list, and keep it whole for when there is no connection. */
export function shelve(id: string, state: BookState, more: Partial<Shelved> = {}): void {
  if (more.code) codes[id] = more.code;
  const book = { ...shelved(id), ...more, ...summaryOf(state) };
  remember(KEY, [book, ...shelf().filter((other) => other.id !== id)]);
  remember(LAST_KEY, { id, state });
}

/** Take the keeper code of a book that has moved here. No link can replace a code that this browser has. */
export function receive(id: string, code: string): void {
  if (shelved(id).code) return;
  codes[id] = code;
  remember(KEY, [{ id, code }, ...shelf().filter((other) => other.id !== id)]);
  markNew(id, true);
}

/** Replace what is known of a book where it stands in the list, or take it off. */
function replace(id: string, changed: (book: Shelved) => Shelved | undefined): void {
  remember(
    KEY,
    shelf().flatMap((book) => (book.id === id ? (changed(book) ?? []) : book)),
  );
}

export function amend(id: string, more: Partial<Shelved>): void {
  replace(id, (book) => ({ ...book, ...more }));
}

/** Drop the copy of a book that the host refuses. Its code is kept, since a restore may bring the book back. */
export function dropCopy(id: string): void {
  replace(id, ({ code, imported }) => (code ? { id, code, imported } : undefined));
  if (lastSeen(id)) forgetLastSeen();
}

export function unshelve(id: string): void {
  delete codes[id];
  markNew(id, false);
  replace(id, () => undefined);
  forgetLastSeen();
}

/** The book as it was last seen, so that it opens without a connection. Only one book is kept so. */
export function lastSeen(id: string): BookState | undefined {
  const last = recall<{ id: string; state: BookState } | undefined>(LAST_KEY, undefined);
  return last?.id === id ? last.state : undefined;
}

export function forgetLastSeen(): void {
  remember(LAST_KEY, null);
}

/** Whether its keeper has yet to put its link and code away. */
export function isNew(id: string): boolean {
  return recall<string[]>(NEW_KEY, []).includes(id);
}

export function markNew(id: string, fresh: boolean): void {
  const others = recall<string[]>(NEW_KEY, []).filter((other) => other !== id);
  remember(NEW_KEY, fresh ? [...others, id] : others);
}
