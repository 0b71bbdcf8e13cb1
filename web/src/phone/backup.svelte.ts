/** One file with everything on the phone. Python has the store's part; local storage is the page's. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { createBook } from '../book/api';
import { shelve } from '../book/my-books';
import { t } from '../lib/i18n.svelte';
import { recall, remember, rememberedKeys } from '../lib/storage';
import { download, request } from '../lib/transport';
import { merged } from './merge';

export const backups = $state({ last: recall<string | null>('backup-day', null) });

export async function saveEverything(): Promise<void> {
  // Swedish writes today's date as 2027-01-31.
  const day = new Intl.DateTimeFormat('sv').format();
  const body = Object.fromEntries(rememberedKeys().map((key) => [key, recall(key, null)]));
  if (await download('POST /api/phone/save', { day, body })) remember('backup-day', (backups.last = day));
}

/** Gives what to tell the user. The page must then be loaded again, since its modules hold what they have read. */
export async function loadEverything(file: File): Promise<string[]> {
  const found = await request('POST /api/phone/load', { body: file });
  const kept = Object.entries(found.browser).map(([key, value]) =>
    remember(key, merged(recall(key, null), value)),
  );
  for (const book of found.other_books) {
    // The same copy always gets the same key, so loading a file twice adds it once.
    const digest = bytesToHex(sha256(utf8ToBytes(book))).toUpperCase();
    const key = { id: digest.slice(0, 20), code: digest.slice(20, 32) };
    shelve(key.id, await createBook(key, new Blob([book]), ''), key.code);
  }
  const { books, tables, kept_tables, other_books } = found;
  const lines = [
    books + tables > 0 && t('phone.loaded', { books, tables }),
    other_books.length > 0 && t('phone.copied_books', { count: other_books.length }),
    kept_tables > 0 && t('phone.kept_tables', { count: kept_tables }),
    kept.includes(false) && t('phone.store.full'),
  ].filter((line) => line !== false);
  return lines.length ? lines : [t('phone.loaded_nothing')];
}
