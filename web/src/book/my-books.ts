/** "My books": those that this browser keeps or follows. Each change reads afresh, as another tab may have written. */

import type { BookState, Cover } from '../generated/wire';
import { recall, remember } from '../lib/storage';

export interface Shelved {
  id: string;
  /** The keeper code, if this browser may write. */
  code?: string;
  cover: Cover;
  totals: number[];
  hands: number;
}

const KEY = 'books';
const NEW_KEY = 'books-new';
const LAST_KEY = 'book-last';
/** Codes for as long as the page lives, in case the browser keeps nothing. */
const codes: Record<string, string> = {};

export function shelf(): Shelved[] {
  return recall<Shelved[]>(KEY, []);
}

export function codeOf(id: string): string | undefined {
  return shelf().find((book) => book.id === id)?.code ?? codes[id];
}

/** For a book that is about to be opened. */
export function keepCode(id: string, code: string): void {
  codes[id] = code;
}

export function shelve(id: string, state: BookState, code = codeOf(id)): void {
  const { cover, totals, table } = state.sheet;
  const book = { id, code, cover, totals, hands: table.hand - 1 };
  if (code) codes[id] = code;
  remember(KEY, [book, ...shelf().filter((other) => other.id !== id)]);
  remember(LAST_KEY, { id, state });
}

export function unshelve(id: string): void {
  delete codes[id];
  markNew(id, false);
  remember(
    KEY,
    shelf().filter((book) => book.id !== id),
  );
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
