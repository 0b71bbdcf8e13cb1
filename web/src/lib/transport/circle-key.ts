/** What this browser is known by in every circle of its server. It travels in a header or a message, never an address. */

import { recall, remember } from '../storage';

const KEY = 'circle-key';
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
}
