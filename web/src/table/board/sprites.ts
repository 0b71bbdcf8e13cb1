/** A tile as the board shows it, and what carries over from one scene to the next. */

import type { Piece } from '../position';
import type { Block } from './blocks';
import type { Side, Spot } from './geometry';

export interface Sprite extends Piece {
  zone: 'wall' | 'hand' | 'rack' | 'meld' | 'aside' | 'river' | 'stage';
  block: Block;
  turn: Spot['turn'];
  seat?: number;
  /** For a tile of the wall. */
  side?: Side;
  /** Where tiles overlap, it lies above so many others. */
  raised?: number;
  /** Its place among tiles that fall over, or are turned up, one by one. */
  order?: number;
  /** It is the top of a pile of so many. */
  pile?: number;
  /** It is turned up after it has arrived. */
  turning?: boolean;
  /** The last discard, once it has landed. */
  latest?: boolean;
  wild?: boolean;
  lit?: boolean;
  dim?: boolean;
  lifted?: boolean;
  /** How it was shown before it changed. */
  before?: Sprite;
}

export function sprite({ id, tile }: Piece, zone: Sprite['zone'], { turn }: Spot, block: Block): Sprite {
  return { id, tile, zone, block, turn };
}

function looksAlike(a: Sprite, b: Sprite): boolean {
  const [one, other] = [a.block, b.block];
  return (
    a.tile === b.tile &&
    a.zone === b.zone &&
    a.seat === b.seat &&
    a.latest === b.latest &&
    a.pile === b.pile &&
    a.turning === b.turning &&
    a.wild === b.wild &&
    a.lit === b.lit &&
    a.dim === b.dim &&
    a.lifted === b.lifted &&
    one.x === other.x &&
    one.y === other.y &&
    one.across.x === other.across.x &&
    one.across.y === other.across.y &&
    one.down.y === other.down.y
  );
}

/** Keep each sprite that has not changed, so that it is not drawn again, and tell the others where they were. */
export function carriedOver(before: Sprite[], now: readonly Sprite[]): Sprite[] {
  const known = new Map(before.map((sprite) => [sprite.id, sprite]));
  const kept = now.map((sprite) => {
    const last = known.get(sprite.id);
    if (!last) return sprite;
    return looksAlike(last, sprite) ? last : { ...sprite, before: { ...last, before: undefined } };
  });
  return kept.length === before.length && kept.every((sprite, place) => sprite === before[place])
    ? before
    : kept;
}

/** Give `wanted`, but with only the first few of the tiles that leave the wall, show their faces or fall over. */
export function fewAtOnce(shown: readonly Sprite[], wanted: Sprite[], few: number): Sprite[] {
  function isBuilt({ id, zone, tile, block }: Sprite): boolean {
    const was = shown[id];
    if (zone === 'wall') return false;
    const falls = zone === was.zone && was.block.stands && !block.stands;
    return was.zone === 'wall' || (!!tile && !was.tile) || falls;
  }
  const built = wanted
    .filter(isBuilt)
    .sort((a, b) => (a.seat ?? -1) - (b.seat ?? -1) || (a.order ?? -1) - (b.order ?? -1));
  const late = new Set(built.slice(few));
  return late.size ? wanted.map((sprite) => (late.has(sprite) ? shown[sprite.id] : sprite)) : wanted;
}
