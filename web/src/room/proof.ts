/** Checks a revealed wall. Pages on plain HTTP have no `crypto.subtle`, hence the library. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Sighting } from '../generated/wire';
import { byTileOrder } from '../lib/tiles/names';

export interface Verdict {
  digest: string;
  /** The text is the one that was committed to. */
  sealed: boolean;
  /** Every tile and die that the viewer saw came from its place in that text. */
  followed: boolean;
  /** The wall as it was opened, from its head. */
  wall: string[];
}

const HAND = 13;

/** `text` is `salt:tiles:dice`, and `events` all that one viewer was told of the hand. */
export function judge(
  text: string,
  commitment: string,
  events: readonly Sighting[],
  players: number,
): Verdict {
  const digest = bytesToHex(sha256(utf8ToBytes(text)));
  const [, built, throws] = text.split(':').map((part): string[] => part.match(/../g) ?? []);
  const place = events.find((event) => event.type === 'broke')?.place ?? 0;
  const wall = [...built.slice(place), ...built.slice(0, place)];
  const dealt = wall.slice(0, HAND * players);
  const left = wall.slice(dealt.length);
  const followed = events.every((event) => agrees(event, dealt, left, throws));
  return { digest, sealed: digest === commitment, followed, wall };
}

/** Takes what `event` uses out of `left` and `throws`, and says whether it showed the same. */
function agrees(event: Sighting, dealt: string[], left: string[], throws: string[]): boolean {
  switch (event.type) {
    case 'rolled':
      return throws.shift() === event.dice.join('');
    case 'dealt':
      return shareOf(event.seat, dealt).sort(byTileOrder).join() === event.tiles.join();
    case 'drew':
      return left.splice(event.replacement ?? 0, 1)[0] === event.tile;
    case 'drew_unseen':
      return left.splice(event.replacement ?? 0, 1).length === 1;
    case 'turned':
      return left.splice(event.place, event.tiles.length).join() === event.tiles.join();
    case 'paid':
      // Dice have no tile, and birds beyond the end of the wall stand in for missing ones.
      return event.settlement.pointers.every(({ tile }, place) => !tile || (left[place] ?? tile) === tile);
    default:
      return true;
  }
}

/** Four tiles three times in turn, and then one. */
function shareOf(seat: number, dealt: string[]): string[] {
  const players = dealt.length / HAND;
  const blocks = 12 * players;
  return dealt.filter(
    (_, place) => (place < blocks ? Math.floor(place / 4) % players : place - blocks) === seat,
  );
}
