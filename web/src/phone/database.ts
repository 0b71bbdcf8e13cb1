/** The store's rows in IndexedDB, for `zhaniao/offline/store.py`. Nothing here throws: a refusal is an answer. */

import type { FromWorker } from './messages';

type Address = [collection: string, group: string, key: string];
type Row = [...Address, value: string, savedAt: number];

const NAME = 'zhaniao';
const VERSION = 1;
const [ROWS, META, REVISION] = ['rows', 'meta', 'revision'];

/** What WebKit throws once its connection is lost. */
const LOST = ['UnknownError', 'InvalidStateError'];

let connection: Promise<IDBDatabase> | undefined;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => [ROWS, META].forEach((name) => request.result.createObjectStore(name));
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** What `work` gives, once its transaction is on the disk. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (revision: number, rows: IDBObjectStore, meta: IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  try {
    const database = await (connection ??= open());
    const transaction = database.transaction([ROWS, META], mode, { durability: 'strict' });
    const [rows, meta] = [transaction.objectStore(ROWS), transaction.objectStore(META)];
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = result<number | undefined>(meta.get(REVISION)).then((found) =>
      work(found ?? 0, rows, meta),
    );
    // What is put before `work` fails must not be committed.
    worked.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([worked, done]))[0];
  } catch (error) {
    // Safari loses the connection while a page sleeps.
    connection = undefined;
    throw error;
  }
}

/** How many commits there have been, or -1 if the browser refuses. */
export const readRevision = () => transact('readonly', (revision) => revision).catch(() => -1);

/** Give the database for Python. It tells the page of each commit, and of a lost connection. */
export function watchedDatabase(tell: (message: FromWorker) => void) {
  function watched<T>(attempt: Promise<T>, refusal: (name: string) => T): Promise<T> {
    return attempt.catch((error) => {
      if (LOST.includes(error?.name)) tell({ type: 'disconnected' });
      return refusal(error?.name);
    });
  }

  const revision = () => transact('readonly', (revision) => revision);

  const load = () =>
    transact('readonly', async (revision, rows) => JSON.stringify([revision, await result(rows.getAll())]));

  async function commit(expected: number, puts: string, deletes: string): Promise<string> {
    const outcome = await transact('readwrite', (revision, rows, meta) => {
      if (revision !== expected) return 'outdated';
      for (const address of JSON.parse(deletes) as Address[]) rows.delete(address);
      for (const row of JSON.parse(puts) as Row[]) rows.put(row, row.slice(0, 3));
      meta.put(revision + 1, REVISION);
      return 'saved';
    });
    if (outcome === 'saved') tell({ type: 'stored', revision: expected + 1 });
    return outcome;
  }

  return {
    revision: () => watched(revision(), () => -1),
    load: () => watched(load(), () => ''),
    commit: (...given: Parameters<typeof commit>) =>
      watched(commit(...given), (name) => (name === 'QuotaExceededError' ? 'full' : 'refused')),
  };
}
