/** Saves and loads the file that has everything on the phone. Python has the store's part; local storage is the page's. */

import { t } from '../lib/i18n.svelte';
import { recall, remember, rememberAll, rememberedKeys } from '../lib/storage';
import { download, request } from '../lib/transport';
import { library, revisionOf } from '../voice/library.svelte';
import { readRevision } from './database';
import { status } from './status.svelte';

/** Loaded late, because it imports pages' modules, which import this host. */
const merging = () => import('./merge');

/** The day of the last backup, and the last revisions of the database and the voices that are known to be in a file. */
export const backups = $state({
  last: recall<string | null>('backup-day', null),
  revision: recall('backup-revision', 0),
  voices: recall('backup-voices', ''),
});

/** Whether the phone has anything that is in no file. */
export function hasUnsaved(): boolean {
  const stored = (status.revision ?? -1) > 0 && status.revision !== backups.revision;
  return stored || (!!library.revision && library.revision !== backups.voices);
}

const voicesRevision = () => revisionOf(recall('voices', []));

function noteSaved(revision: number, voices: string): void {
  remember('backup-revision', (backups.revision = revision));
  remember('backup-voices', (backups.voices = voices));
}

/** Find out what other tabs have stored and backed up. */
export async function checkUnsaved(): Promise<void> {
  status.revision = await readRevision();
  backups.revision = recall('backup-revision', backups.revision);
  backups.voices = recall('backup-voices', backups.voices);
}

export async function saveEverything(): Promise<void> {
  // Swedish writes today's date as 2027-01-31.
  const day = new Intl.DateTimeFormat('sv').format();
  const { isOfDevice } = await merging();
  const keys = rememberedKeys().filter((key) => !isOfDevice(key));
  const body = Object.fromEntries(keys.map((key) => [key, recall(key, null)]));
  const voices = voicesRevision();
  const revision = (status.revision = await readRevision());
  if (!(await download('POST /api/phone/save', { day, body }))) return;
  remember('backup-day', (backups.last = day));
  noteSaved(revision, voices);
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
  if (allSaved) noteSaved(await readRevision(), voicesRevision());
  return [
    books + tables > 0 ? t('phone.loaded', { books, tables }) : t('phone.loaded_nothing'),
    copies.length > 0 && t('phone.copied_books', { count: copies.length }),
    kept_tables > 0 && t('phone.kept_tables', { count: kept_tables }),
  ].filter((line) => line !== false);
}
