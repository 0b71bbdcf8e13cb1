/** Reads this browser's list of books from the host. */

import type { Cover } from '../generated/wire';
import { HttpError } from '../lib/transport';
import { fetchAccess, fetchBook } from './api';
import { amend, dropCopy, shelf, summaryOf, type Shelved } from './my-books';

const MOST_BOOKS = 1000;

export interface ListedBook extends Shelved {
  cover: Cover;
  /** The host did not answer for it, so this is the browser's copy. */
  stale: boolean;
}

function unanswered(error: unknown): undefined {
  if (!(error instanceof HttpError)) throw error;
}

/** The books as they are now. One that the host refuses is left out, and its copy is dropped. */
export async function listBooks(): Promise<ListedBook[]> {
  const asked = shelf().slice(0, MOST_BOOKS);
  const open = asked.length ? await fetchAccess(asked).catch(unanswered) : [];
  const fresh = new Set<string>();
  for (const { id, revision } of open ? asked : []) {
    const access = open!.find((one) => one.id === id);
    const state = access && access.revision !== revision && (await fetchBook(id).catch(unanswered));
    if (!access) dropCopy(id);
    else if (state !== undefined) {
      amend(id, { ...access, seen: Date.now(), ...(state && summaryOf(state)) });
      fresh.add(id);
    }
  }
  return shelf().flatMap(({ cover, ...book }) =>
    cover ? { ...book, cover, stale: !fresh.has(book.id) } : [],
  );
}
