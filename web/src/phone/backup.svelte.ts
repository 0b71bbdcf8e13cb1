/** Saves and loads the file that has everything on the phone. Python has the store's part; local storage is the page's. */

import { t } from '../lib/i18n.svelte';
import { recall, remember, rememberAll, rememberedKeys } from '../lib/storage';
import { download, request } from '../lib/transport';
import { readRevision } from './database';
import { status } from './status.svelte';

/** Loaded late, because it imports pages' modules, which import this host. */
const merging = () => import('./merge');

/** The day of the last backup, and the last revision of the database that is known to be in a file. */
export const backups = $state({
  last: recall<string | null>('backup-day', null),
  revision: recall('backup-revision', 0),
});

/** Whether the phone has anything that is in no file. */
export const hasUnsaved = () => (status.revision ?? -1) > 0 && status.revision !== backups.revision;

/** Find out what other tabs have stored and backed up. */
export async function checkUnsaved(): Promise<void> {
  status.revision = await readRevision();
  backups.revision = recall('backup-revision', backups.revision);
}

export async function saveEverything(): Promise<void> {
  // Swedish writes today's date as 2027-01-31.
  const day = new Intl.DateTimeFormat('sv').format();
  const { isOfDevice } = await merging();
  const keys = rememberedKeys().filter((key) => !isOfDevice(key));
  const body = Object.fromEntries(keys.map((key) => [key, recall(key, null)]));
  const revision = (status.revision = await readRevision());
  if (!(await download('POST /api/phone/save', { day, body }))) return;
  remember('backup-day', (backups.last = day));
  remember('backup-revision', (backups.revision = revision));
}

/**
 * Load a backup whole or not at all, and give what to tell the user.
 * The page must then be loaded again, since its modules hold what they have read.
 */
export async function loadEverything(body: File): Promise<string[]> {
  await checkUnsaved();
  const allSaved = !hasUnsaved();
  const { browser, copies } = await request('POST /api/phone/load', { body, trial: true });
  // Local storage goes first, because only it can be taken back.
  const undo = rememberAll((await merging()).restored(browser, copies));
  if (!undo) throw new Error(t('phone.store.full'));
  const { books, tables, kept_tables } = await request('POST /api/phone/load', { body }).catch((error) => {
    undo();
    throw error;
  });
  if (allSaved) remember('backup-revision', (backups.revision = await readRevision()));
  return [
    books + tables > 0 ? t('phone.loaded', { books, tables }) : t('phone.loaded_nothing'),
    copies.length > 0 && t('phone.copied_books', { count: copies.length }),
    kept_tables > 0 && t('phone.kept_tables', { count: kept_tables }),
  ].filter((line) => line !== false);
}
