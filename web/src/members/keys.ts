/** The seats that this browser holds or has held. Their secrets live here and in messages, never in an address. */

import type { MyTables, Opened, TableKey } from '../generated/wire';
import { recall, recallHeld, remember, rememberOrHold } from '../lib/storage';

/** Its `code` is the table's digits alone. */
export type SeatKey = Opened;

const KEY = 'seats';
/** As many as the server will look up at once. */
export const KEYS_AT_ONCE = 100;

/** The latest first. It is read afresh each time, since another tab may have changed it. */
export function allKeys(): SeatKey[] {
  return recallHeld<SeatKey[]>(KEY, []);
}

export function keysFor(code: string): SeatKey[] {
  return allKeys().filter((key) => key.code === code);
}

export function keyFor(code: string): SeatKey | undefined {
  return keysFor(code)[0];
}

/** Says who is asking, in a request about a table. */
export function seatHeaders(code: string): Record<string, string> {
  const secret = keyFor(code)?.secret;
  return secret ? { 'Seat-Secret': secret } : {};
}

/** Gather what `ask` lists for these keys, however many they are. */
export async function listFor<T>(
  ask: (given: { body: MyTables }) => Promise<T[]>,
  keys: readonly TableKey[],
): Promise<T[]> {
  const found: T[] = [];
  for (let start = 0; start < keys.length; start += KEYS_AT_ONCE) {
    const some = keys.slice(start, start + KEYS_AT_ONCE).map(({ code, secret }) => ({ code, secret }));
    found.push(...(await ask({ body: { keys: some } })));
  }
  return found;
}

/** An earlier key to the same table stays, since it finds the matches that were played with it. */
export function keepKey(key: SeatKey): void {
  rememberOrHold(KEY, [key, ...allKeys()]);
}

export function dropKeys(code: string): void {
  rememberOrHold(
    KEY,
    allKeys().filter((key) => key.code !== code),
  );
}

export function lastNickname(): string {
  return recall('nickname', '');
}

export function keepNickname(name: string): void {
  remember('nickname', name.trim());
}
