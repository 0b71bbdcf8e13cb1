/** What this browser is known by in every circle of its server. It travels in a header or a message, never an address. */

import { recall, remember } from '../storage';

const KEY = 'circle-key';
/** Says that the cookie had no key. It is erased along with everything else. */
const LOOKED = 'circle-key-looked';
const PATIENCE_MS = 2000;
/** Stands in for storage, until the page is closed, in a browser that refuses it. */
let made: string | undefined;

export function circleKey(): string | undefined {
  return recall<string | undefined>(KEY, made);
}

/** Before asking to become someone. */
export function makeCircleKey(): void {
  if (circleKey()) return;
  made = Array.from(crypto.getRandomValues(new Uint32Array(6)), (draw) =>
    draw.toString(36).padStart(7, '0'),
  ).join('');
  remember(KEY, made);
  void askCookie(made);
}

/** Have the server keep `key` in a cookie. Gives the key that the cookie holds; undefined if there is no answer. */
async function askCookie(key?: string): Promise<string | null | undefined> {
  try {
    const reply = await fetch('/api/circle-key', {
      method: 'POST',
      headers: key ? { 'Circle-Key': key } : {},
    });
    return reply.ok ? await reply.json() : undefined;
  } catch {
    return undefined;
  }
}

/** Renew the key's cookie or, if the browser has erased its storage, get the key back from there. */
export async function recoverCircleKey(): Promise<void> {
  if (circleKey()) return void askCookie(circleKey());
  if (recall(LOOKED, false)) return;
  const found = askCookie().then((key) => {
    if (key && !circleKey()) remember(KEY, (made = key));
    else if (key === null) remember(LOOKED, true);
  });
  await Promise.race([found, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
