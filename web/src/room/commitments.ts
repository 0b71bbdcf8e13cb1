/** Wall commitments as this browser first saw them. A check against what the server says later would prove nothing. */

import type { HandInfo } from '../generated/wire';
import { recall, remember } from '../lib/storage';

const KEY = 'seals';
const MOST = 20;

type Seal = [code: string, hand: number, commitment: string];

/** The commitment that was first seen for this hand. If there was none, it is this one from now on. */
export function firstSeal(code: string, { id, commitment }: HandInfo): string {
  const seals = recall<Seal[]>(KEY, []);
  const seen = seals.find((seal) => seal[0] === code && seal[1] === id);
  if (!seen) remember(KEY, [[code, id, commitment], ...seals].slice(0, MOST));
  return seen?.[2] ?? commitment;
}
