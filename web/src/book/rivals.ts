/** Tells whether a row that another phone added may be the same as one that waits on this phone. */

import type { BookSheet } from '../generated/wire';
import type { BookEntry } from './draft';
import type { Waiting } from './outbox.svelte';

/** A table may enter one hand in any of these ways. */
const HANDS = ['win', 'drawn', 'adjust', 'give'];

const kindOf = ({ type }: BookEntry) => (HANDS.includes(type) ? 'hand' : type);

/** The first row of the same kind that the writer of a save had not seen. */
export function rivalOf({ change, seen = [] }: Waiting, { rows }: BookSheet): BookEntry | undefined {
  return rows
    .map(({ entry }) => entry)
    .find((entry) => !entry.struck && !seen.includes(entry.id) && kindOf(entry) === kindOf(change.entry));
}

/** For a row from the middle of a hand, such as a kong: the row with which another phone has ended that hand. */
export function endOfItsHand({ change, seen }: Waiting, { rows }: BookSheet): string | undefined {
  if (!seen || ['hand', 'end'].includes(kindOf(change.entry))) return undefined;
  const entries = rows.map(({ entry }) => entry);
  const later = entries.slice(entries.map(({ id }) => seen.includes(id)).lastIndexOf(true) + 1);
  return later.find(({ type, struck }) => !struck && (type === 'win' || type === 'drawn'))?.id;
}
