/** The seats that this browser holds. Their secrets live here and in messages, never in an address. */

import type { Opened } from '../generated/wire';
import { recall, remember } from '../lib/storage';

export type SeatKey = Opened;

const KEY = 'seats';
/** As many as the server will look up at once. */
const MOST = 100;

/** Stands in for storage, until the page is closed, in a browser that refuses it. */
let unstored: SeatKey[] | undefined;

/** The latest first. It is read afresh each time, since another tab may have changed it. */
export function allKeys(): SeatKey[] {
  return unstored ?? recall<SeatKey[]>(KEY, []);
}

export function keyFor(code: string): SeatKey | undefined {
  return allKeys().find((key) => key.code === code);
}

function store(keys: SeatKey[]): void {
  unstored = remember(KEY, keys) ? undefined : keys;
}

export function keepKey(key: SeatKey): void {
  store([key, ...allKeys().filter(({ code }) => code !== key.code)].slice(0, MOST));
}

export function dropKey(code: string): void {
  store(allKeys().filter((key) => key.code !== code));
}

export function lastNickname(): string {
  return recall('nickname', '');
}

export function keepNickname(name: string): void {
  remember('nickname', name.trim());
}
