/** The store's rows in IndexedDB, for `zhaniao/offline/store.py`. Nothing here throws: a refusal is an answer. */

type Address = [collection: string, group: string, key: string];
type Row = [...Address, value: string, savedAt: number];

const NAME = 'zhaniao';
const VERSION = 1;
const [ROWS, META, REVISION] = ['rows', 'meta', 'revision'];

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

export const database = {
  revision: () => transact('readonly', (revision) => revision).catch(() => -1),

  load: () =>
    transact('readonly', async (revision, rows) =>
      JSON.stringify([revision, await result(rows.getAll())]),
    ).catch(() => ''),

  commit: (expected: number, puts: string, deletes: string) =>
    transact('readwrite', (revision, rows, meta) => {
      if (revision !== expected) return 'outdated';
      for (const address of JSON.parse(deletes) as Address[]) rows.delete(address);
      for (const row of JSON.parse(puts) as Row[]) rows.put(row, row.slice(0, 3));
      meta.put(revision + 1, REVISION);
      return 'saved';
    }).catch((error) => (error?.name === 'QuotaExceededError' ? 'full' : 'refused')),
};
