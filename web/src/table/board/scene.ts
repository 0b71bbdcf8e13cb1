/** A position, laid out on a screen: one sprite for every tile in the set. */

import type { RuleFacts } from '../../generated/wire';
import { concealed, type Holding, type Piece, type Position } from '../position';
import { flat } from './flat';
import {
  boxOf,
  depthOf,
  flow,
  flowCentred,
  isSideways,
  middle,
  sideOf,
  SIDES,
  type Area,
  type Box,
  type Run,
  type Side,
  TALL,
  type Spot,
} from './geometry';
import { handSpots, takesTwoRows } from './hand-rows';
import type { Plan, Screen } from './plan';
import { upright } from './upright';
import { wide } from './wide';

export interface Sprite extends Spot {
  id: number;
  /** null shows its back. */
  tile: string | null;
  zone: 'wall' | 'hand' | 'rack' | 'meld' | 'aside' | 'river' | 'stage';
  seat?: number;
  /** Has a place to travel from, but no room on this screen. */
  hidden?: boolean;
  /** Lies on top of so many others. */
  level?: number;
  /** Where tiles overlap, the higher number shows. */
  over?: number;
  /** Its place among tiles that are turned up one by one. */
  turning?: number;
}

export interface Scene {
  plan: Plan;
  /** By seat. */
  sides: Side[];
  /** By id. */
  sprites: Sprite[];
  trays: { seat: number; box: Box; count: number }[];
}

export type BoardFacts = Pick<RuleFacts, 'players' | 'sides' | 'wild' | 'reserve'>;

export function planFor(screen: Screen): Plan {
  if (screen.width < screen.height * 1.1) return upright(screen);
  return screen.width >= 760 && screen.height >= 560 ? wide(screen) : flat(screen);
}

export function arrange(
  position: Position,
  facts: BoardFacts,
  plan: Plan,
  viewer: number,
  faceUp: number[],
): Scene {
  const sides = position.players.map((_, seat) => sideOf(seat, viewer, facts.players));
  const staged = stage(position, plan);
  const sprites = [
    ...wall(position, facts, plan, sides[0]),
    ...position.players.flatMap((player, seat) => {
      const [side, open] = [sides[seat], faceUp.includes(seat) || !!position.ended];
      const held = side === 'bottom' ? ownTiles(player, plan, open) : othersTiles(player, plan, side, open);
      return [...held, ...river(player, plan, side, facts.players)].map((sprite) => ({ ...sprite, seat }));
    }),
  ].filter(({ id }) => !staged.some((sprite) => sprite.id === id));
  const trays = position.players.flatMap(({ aside }, seat) => {
    const lowest = sprites.find(({ id }) => id === aside[0]?.id);
    return lowest ? [{ seat, box: boxOf(lowest), count: aside.length }] : [];
  });
  // A steady order keeps each tile's element where it is in the page, and so its journey unbroken.
  return { plan, sides, trays, sprites: [...sprites, ...staged].sort((a, b) => a.id - b.id) };
}

function place(
  pieces: readonly Piece[],
  spots: readonly Spot[],
  zone: Sprite['zone'],
  open = true,
): Sprite[] {
  return pieces.map(({ id, tile }, number) => ({ ...spots[number], id, tile: open ? tile : null, zone }));
}

function stage({ stage }: Position, plan: Plan): Sprite[] {
  if (!stage?.pieces.length) return [];
  const spots = flowCentred([{ count: stage.pieces.length, breaks: true }], plan.stage);
  return place(stage.pieces, spots, 'stage').map((sprite, number) => ({
    ...sprite,
    turning: stage.kind === 'turned' ? number : undefined,
  }));
}

/** The wall runs clockwise from the right end of the dealer's side, the top tile of each stack first. */
function wall(position: Position, facts: BoardFacts, { walls, well }: Plan, dealer: Side): Sprite[] {
  if (!walls) {
    const spot: Spot = { ...middle(well), width: 12, turn: 0 };
    return position.wall.map(({ id }) => ({ ...spot, id, tile: null, zone: 'wall', hidden: true }));
  }
  const stacks = facts.sides.flatMap((count, number) => {
    const side = SIDES[(SIDES.indexOf(dealer) + SIDES.length - number) % SIDES.length];
    const [spots] = flow([{ count }], walls[side]);
    return side === 'top' ? spots : spots.reverse();
  });
  const left = new Set(position.wall.map(({ id }) => id));
  return position.wall.map(({ id }) => ({
    ...stacks[Math.floor(id / 2)],
    id,
    tile: null,
    zone: 'wall',
    level: id % 2 === 0 && left.has(id + 1) ? 1 : 0,
  }));
}

/** Where it has neighbours a river starts in the middle of its side, in rows of six if it can, and spreads when it must. */
function river({ river }: Holding, plan: Plan, side: Side, players: number): Sprite[] {
  const area = plan.seats[side].river;
  const depth = (isSideways(area.side) ? area.box.w : area.box.h) / area.width;
  const [length, rows] = depth < depthOf(1.9) ? [12, 1] : [6, depth < depthOf(2.9) ? 2 : 3];
  const narrow = players > 2 && river.length <= length * rows;
  const [spots] = flow([{ count: river.length, breaks: true }], narrow ? narrowed(area, length) : area);
  return place(river, spots, 'river');
}

/** The middle of an area, at most `tiles` long. */
function narrowed(area: Area, tiles: number): Area {
  const { box } = area;
  const length = Math.min(tiles * area.width, isSideways(area.side) ? box.h : box.w);
  return isSideways(area.side)
    ? { ...area, box: { ...box, y: box.y + (box.h - length) / 2, h: length } }
    : { ...area, box: { ...box, x: box.x + (box.w - length) / 2, w: length } };
}

/** Tiles that lie together in a rack, and how to place them once they have their spots. */
interface Part extends Run {
  sprites: (spots: Spot[]) => Sprite[];
  /** Tiles that say the same as their neighbours. */
  alike?: 'backs' | 'faces';
}

/** Before any tile in a full rack shrinks, backs overlap, and then the tiles of a pung or a kong. */
const PITCHES = [
  { backs: 1, faces: 1 },
  { backs: 0.7, faces: 1 },
  { backs: 0.4, faces: 1 },
  { backs: 0.4, faces: 0.6 },
  { backs: 0.3, faces: 0.3 },
];
const UPPERMOST = 40;

function fill(parts: Part[], area: Area): Sprite[] {
  if (!parts.length) return [];
  const layouts = PITCHES.map((pitches) =>
    flow(
      parts.map((part) => ({ ...part, pitch: part.alike && pitches[part.alike] })),
      area,
    ),
  );
  const widths = layouts.map((runs) => Math.max(...runs.flat().map(({ width }) => width)));
  const loosest = layouts[widths.findIndex((width) => width >= 0.96 * Math.max(...widths))];
  return loosest.flatMap((spots, number) =>
    parts[number].sprites(spots).map((sprite, over) => ({ over, ...sprite })),
  );
}

/** From the owner's left to right: the latest meld first, and last the pile of tiles set aside. */
function laidDown({ melds, aside }: Holding): Part[] {
  const parts: Part[] = [...melds].reverse().map(({ meld, pieces }) => ({
    count: pieces.length,
    alike: meld.kind === 'chow' ? undefined : 'faces',
    sprites: (spots) =>
      place(pieces, spots, 'meld').map((sprite, number) => {
        if (meld.kind !== 'closed') return sprite;
        return number === 1 ? { ...sprite, over: UPPERMOST } : { ...sprite, tile: null };
      }),
  }));
  const pile: Part = {
    count: 1,
    sprites: ([spot]) =>
      aside.map((piece, level) => ({ ...spot, ...piece, zone: 'aside', level: Math.min(level, 1) })),
  };
  return aside.length ? [...parts, pile] : parts;
}

/** The melds get what the hand leaves: the end of its one row, or the upper of its two once that is empty. */
function ownTiles(player: Holding, plan: Plan, open: boolean): Sprite[] {
  const pieces = concealed(player);
  const spots = handSpots(
    player.hand.map(({ tile }) => (open ? tile : null)),
    plan.hand,
  );
  let { rack } = plan.seats.bottom;
  if (rack.box === plan.hand.box) {
    const end = boxOf(spots[player.hand.length % 3 === 2 ? spots.length - 2 : spots.length - 1]);
    const x = end.x + end.w + 6;
    rack = { ...rack, box: { ...rack.box, x, w: rack.box.x + rack.box.w - x } };
  } else if (plan.hand.rows === 2 && !takesTwoRows(player.hand.length, plan.hand)) {
    const width = plan.hand.width * 0.72;
    rack = { ...rack, width, box: { ...plan.hand.box, h: width * TALL + 8 } };
  }
  return [...place(pieces, spots, 'hand', open), ...fill(laidDown(player), rack)];
}

function othersTiles(player: Holding, plan: Plan, side: Side, open: boolean): Sprite[] {
  const { rack, plate } = plan.seats[side];
  const pieces = concealed(player);
  const scale = open ? 1 : plan.backs(side);
  if (!scale) {
    const spot: Spot = { ...middle(plate), width: rack.width, turn: 0 };
    const hidden = pieces.map(({ id }): Sprite => ({ ...spot, id, tile: null, zone: 'rack', hidden: true }));
    return [...hidden, ...fill(laidDown(player).reverse(), rack)];
  }
  // A place is kept for the next draw, so that the row does not shift at every turn.
  const count = pieces.length + (pieces.length % 3 === 1 && !open ? 1 : 0);
  const hand: Part = {
    count,
    scale,
    breaks: true,
    alike: open ? undefined : 'backs',
    sprites: (spots) => place(pieces, spots, 'rack', open),
  };
  const parts = [hand, ...laidDown(player)];
  return fill(side === 'top' ? parts.reverse() : parts, rack);
}
