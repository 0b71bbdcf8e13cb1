/**
 * This phone's part in each shuffle, and its check afterwards that nobody chose the wall.
 * Pages on plain HTTP have no `crypto.subtle`, hence the library.
 */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { HandState, Pledge, Pledged, Sealed, Share } from '../generated/wire';
import { recallHeld, rememberOrHold } from '../lib/storage';

/** What this phone had been promised when it gave its share. */
export interface Part {
  code: string;
  match: number;
  number: number;
  seat: number;
  /** The fingerprint of the rules' facts, which say how tiles leave the wall. */
  facts: string;
  seal: string;
  share: string;
  pledges: readonly (string | null)[];
  /** It had given a share for this hand before, so the server has seen a wall and dropped it. */
  repeated: boolean;
  dealt?: true;
}

type ShuffleVerdict = 'fair' | 'absent' | 'left_out' | 'partial' | 'repeated' | 'broken';

const KEY = 'shuffles';
const MOST = 20;
const THROWS = 32;

const parts = () => recallHeld<Part[]>(KEY, []);

export const fingerprint = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export function partIn(code: string, match: number, number: number): Part | undefined {
  return parts().find((part) => part.code === code && part.match === match && part.number === number);
}

function keep(kept: Part[]): void {
  rememberOrHold(KEY, kept.slice(0, MOST));
}

/** Note that a shuffle has led to a deal. */
export function noteDealt(code: string, match: number, number: number): void {
  const share = partIn(code, match, number)?.share;
  const undealt = parts().some((part) => part.share === share && !part.dealt);
  if (undealt) keep(parts().map((part) => (part.share === share ? { ...part, dealt: true } : part)));
}

/** Answers the server's two questions of each shuffle in one room. */
export class Contributor {
  #code: string;
  #pledged?: { sealed: Sealed; share: string };

  constructor(code: string) {
    this.#code = code;
  }

  answer(message: Sealed | Pledged): Pledge | Share | undefined {
    if (message.type === 'pledged') return this.#share(message);
    const share = bytesToHex(randomBytes(32));
    this.#pledged = { sealed: message, share };
    return { type: 'pledge', seal: message.seal, pledge: fingerprint(share) };
  }

  /** A share is given once, and only when everybody else is bound. Another tab may have pledged first. */
  #share({ seal, pledges }: Pledged): Share | undefined {
    if (this.#pledged?.sealed.seal !== seal) return;
    const { sealed, share } = this.#pledged;
    const { match, number, seat } = sealed;
    this.#pledged = undefined;
    if (pledges[seat] !== fingerprint(share)) return;
    const [code, facts] = [this.#code, fingerprint(JSON.stringify(sealed.facts))];
    // Players see a hand's number but not its match's, so a new one of those excuses no shuffle that was dropped.
    const last = parts().find((part) => part.code === code && part.number === number);
    const repeated = !!partIn(code, match, number) || (!!last && !last.dealt);
    keep([{ code, match, number, seat, facts, seal, share, pledges, repeated }, ...parts()]);
    return { type: 'share', seal, share };
  }
}

/** The three parts of a revealed `salt:tiles:dice`. */
export function readWall(text: string): { salt: string; tiles: string[]; throws: string[] } {
  const [salt, tiles = '', throws = ''] = text.split(':');
  return { salt, tiles: tiles.match(/../g) ?? [], throws: throws.match(/../g) ?? [] };
}

/** The `salt:tiles:dice` of these tiles, in whatever order they are given, as `record/shuffle.py` makes it. */
export function shuffledText(
  given: readonly string[],
  salt: string,
  shares: readonly (string | null)[],
): string {
  const seed = [salt, ...shares].join(':');
  let drawn = 0;
  const below = (limit: number) => parseInt(fingerprint(`${seed}:${drawn++}`).slice(0, 12), 16) % limit;
  const tiles = [...given].sort((a, b) => (a[1] + a[0] < b[1] + b[0] ? -1 : 1));
  for (let last = tiles.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
  }
  const dice = Array.from({ length: 2 * THROWS }, () => below(6) + 1);
  return [salt, tiles.join(''), dice.join('')].join(':');
}

/** How far this phone, which had `part` in the shuffle or none, can vouch for a revealed wall. */
export function judgeShuffle(
  text: string,
  shares: readonly (string | null)[],
  part: Part | undefined,
  { seat, info }: Pick<HandState, 'seat' | 'info'>,
): ShuffleVerdict {
  const { salt, tiles } = readWall(text);
  if (shares.length && text !== shuffledText(tiles, salt, shares)) return 'broken';
  if (!part) return 'absent';
  // A shuffle may have been begun again, or for other seats, while this phone was offline.
  if (!shares.includes(part.share)) return 'left_out';
  const kept =
    fingerprint(salt) === part.seal &&
    seat === part.seat &&
    shares[seat] === part.share &&
    fingerprint(JSON.stringify(info.facts)) === part.facts &&
    shares.length === part.pledges.length &&
    shares.every((share, place) => share === null || fingerprint(share) === part.pledges[place]);
  if (!kept) return 'broken';
  if (part.repeated) return 'repeated';
  return part.pledges.some((pledge, place) => pledge && !shares[place]) ? 'partial' : 'fair';
}
