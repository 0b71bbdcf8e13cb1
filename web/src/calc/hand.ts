/** A hand while it is being entered. Each edit gives a new one, which is what makes undo simple. */

import type { FormSpec, Meld } from '../generated/wire';
import { meldTiles } from '../lib/tiles/melds';
import { byTileOrder } from '../lib/tiles/names';

export type EnteredMeld = Pick<Meld, 'kind' | 'tile'>;

export interface Hand {
  /** Concealed tiles in the order entered. In a full hand the last is the winning tile. */
  tiles: string[];
  melds: EnteredMeld[];
}

export const FULL = 14;
export const COPIES = 4;
export const NO_HAND: Hand = { tiles: [], melds: [] };

/** Each meld counts as three. */
export function size({ tiles, melds }: Hand): number {
  return tiles.length + 3 * melds.length;
}

export function winningTile(hand: Hand): string | undefined {
  return size(hand) === FULL ? hand.tiles.at(-1) : undefined;
}

/** The copies of `tile` that are neither in the hand nor among the tiles `besides` it. */
export function copiesLeft({ tiles, melds }: Hand, tile: string, besides: readonly string[] = []): number {
  return COPIES - [...tiles, ...melds.flatMap(meldTiles), ...besides].filter((held) => held === tile).length;
}

export function withTile(hand: Hand, tile: string): Hand {
  return { ...hand, tiles: [...hand.tiles, tile] };
}

export function withoutTile(hand: Hand, tile: string): Hand {
  const place = hand.tiles.indexOf(tile);
  return { ...hand, tiles: hand.tiles.filter((_, other) => other !== place) };
}

/** Whether these rules have such a meld. */
export function canMeld({ melds, kinds, wild, aside }: FormSpec, meld: EnteredMeld): boolean {
  if (!melds.includes(meld.kind) || (meld.kind === 'chow' && meld.tile.endsWith('z'))) return false;
  return meldTiles(meld).every((tile) => kinds.includes(tile) && tile !== wild && tile !== aside);
}

/** The hand with one more meld: of new tiles if they fit, or else of those already entered. */
export function withMeld(hand: Hand, meld: EnteredMeld, besides: readonly string[]): Hand | undefined {
  const tiles = meldTiles(meld);
  const added = { ...hand, melds: [...hand.melds, meld] };
  return [added, tiles.reduce(withoutTile, added)].find(
    (next) => size(next) <= FULL && tiles.every((tile) => copiesLeft(next, tile, besides) >= 0),
  );
}

/** Tiles in the order given, as "123m55p". */
export function writeTiles(tiles: readonly string[]): string {
  return tiles.map(([rank, suit], place) => (tiles[place + 1]?.[1] === suit ? rank : rank + suit)).join('');
}

/** The tiles that `writeTiles` wrote. */
export function readTiles(written: string): string[] {
  return [...written.matchAll(/\d(?=\d*(\D))/g)].map(([rank, suit]) => rank + suit);
}

/** The first `most` of the tiles that `writeTiles` wrote. Other text is left for the server to read. */
export function firstTiles(written: string, most: number): string {
  if (!/^(\d+[mpsz])+$/.test(written)) return written;
  return writeTiles(readTiles(written).slice(0, most));
}

/** The fields of a request to the API. `turned` are the kong tiles turned up beside the winning one. */
export function handRequest(hand: Hand, turned: readonly string[] = []) {
  const winning = winningTile(hand);
  return {
    hand: writeTiles(hand.tiles.slice(0, winning ? -1 : undefined).sort(byTileOrder)),
    melds: hand.melds.map((meld) => `${meld.kind} ${writeTiles(meldTiles(meld))}`),
    win: winning ? writeTiles([winning, ...turned]) : '',
  };
}
