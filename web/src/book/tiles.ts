/** Reads back a hand that this client wrote into a book, which has to work without a connection. */

import { readTiles, type EnteredMeld, type Hand } from '../calc/hand';
import type { WinningTiles } from '../generated/wire';

const TILES = /^(\d+[mpsz])*$/;
const MELD = /^(chow|pung|kong|closed) (\d)\d+([mpsz])$/;

/** Undefined if it is written in any other way, which only the host can read. */
export function writtenHand({
  hand,
  melds = [],
  win,
}: WinningTiles): { hand: Hand; turned: string[] } | undefined {
  const sets = melds.map((meld) => MELD.exec(meld));
  if (!TILES.test(hand) || !TILES.test(win) || sets.includes(null)) return undefined;
  const [winning, ...turned] = readTiles(win);
  const entered = sets.map((set) => ({ kind: set![1], tile: set![2] + set![3] }) as EnteredMeld);
  return { hand: { tiles: [...readTiles(hand), ...(winning ? [winning] : [])], melds: entered }, turned };
}
