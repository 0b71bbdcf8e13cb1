/** What a seat holds: its concealed tiles, its melds, and the tiles that it has set aside. */

import { concealed, type Holding, type Piece } from '../position';
import { facing, lying, standing, type Block } from './blocks';
import { boxOf, flow, isSideways, TALL, type Area, type Run, type Side, type Spot } from './geometry';
import { handSpots, takesTwoRows } from './hand-rows';
import type { Plan } from './plan';
import { sprite, type Sprite } from './sprites';

type Pose = (spot: Spot) => Block;

/** Tiles that lie together in a rack, and how to place them once they have their spots. */
interface Part extends Run {
  sprites: (spots: Spot[], pitch: number) => Sprite[];
  /** They stand, and may close up. */
  backs?: boolean;
  /** They are alike, and may lie in one pile. */
  piled?: Part;
}

/** Before any tile in a full rack shrinks, those that stand close up. */
const PITCHES = [1, 0.7, 0.45, 0.3];
/** Sooner than shrink much, to under this width, the tiles of each kong are piled up, and then those of each pung. */
const NARROWEST = 22;

function fill(all: Part[], area: Area): Sprite[] {
  if (!all.length) return [];
  let best = { width: 0, parts: all, runs: [] as Spot[][], pitch: 1 };
  for (const piledFrom of [Infinity, 4, 3]) {
    const parts = all.map((part) => (part.piled && part.count >= piledFrom ? part.piled : part));
    for (const pitch of PITCHES) {
      const runs = flow(
        parts.map((part) => ({ ...part, pitch: part.backs ? pitch : 1 })),
        area,
      );
      const width = Math.max(
        ...runs.map((spots, number) => (spots[0]?.width ?? 0) / (parts[number].scale ?? 1)),
      );
      if (width * 0.94 > best.width) best = { width, parts, runs, pitch };
      if (width >= area.width * 0.94) break;
    }
    if (best.width >= Math.min(NARROWEST, area.width * 0.88)) break;
  }
  const { parts, runs, pitch } = best;
  return runs.flatMap((spots, number) => parts[number].sprites(spots, parts[number].backs ? pitch : 1));
}

/** Tiles in one pile, whose top says how many they are. */
function pile(pieces: Piece[], zone: Sprite['zone'], pose: Pose): Part {
  return {
    count: 1,
    sprites: ([spot]) =>
      pieces.map((piece, level) => ({
        ...sprite(piece, zone, spot, pose(spot)),
        raised: level / 8,
        pile: level === pieces.length - 1 ? pieces.length : undefined,
      })),
  };
}

/** From the owner's left to right: the latest meld first, and last the pile of tiles set aside. */
function laidDown({ melds, aside }: Holding, pose: Pose): Part[] {
  const parts = [...melds].reverse().map(({ meld, pieces }): Part => {
    const shown = pieces.map((piece, place) =>
      meld.kind !== 'closed' || place === 1 ? piece : { ...piece, tile: null },
    );
    return {
      count: pieces.length,
      piled: meld.kind === 'chow' ? undefined : pile(pieces, 'meld', pose),
      sprites: (spots) =>
        shown.map((piece, place) => sprite(piece, 'meld', spots[place], pose(spots[place]))),
    };
  });
  return aside.length ? [...parts, pile(aside, 'aside', pose)] : parts;
}

const hidden = (pieces: Piece[]) => pieces.map(({ id }) => ({ id, tile: null }));

/** The viewer's tiles. The melds get what the hand leaves: the end of its one row, or the upper of its two. */
export function ownTiles(player: Holding, plan: Plan, open: boolean, fallen: boolean): Sprite[] {
  const pieces = open ? concealed(player) : hidden(concealed(player));
  const spots = handSpots(
    pieces.slice(0, player.hand.length).map(({ tile }) => tile),
    plan.hand,
  );
  let area = plan.melds;
  if (area.box === plan.hand.box) {
    const end = boxOf(spots[player.hand.length % 3 === 2 ? spots.length - 2 : spots.length - 1]);
    const x = end.x + end.w + 6;
    area = { ...area, box: { ...area.box, x, w: area.box.x + area.box.w - x } };
  } else if (plan.hand.rows === 2 && !takesTwoRows(player.hand.length, plan.hand)) {
    const width = plan.hand.width * 0.72;
    area = { ...area, width, box: { ...plan.hand.box, h: width * TALL + 8 } };
  }
  return [
    ...pieces.map((piece, order) => ({
      ...sprite(piece, 'hand', spots[order], facing(spots[order], !fallen)),
      order,
    })),
    ...fill(
      laidDown(player, (spot) => facing(spot, false)),
      area,
    ),
  ];
}

function inRack(player: Holding, plan: Plan, side: Exclude<Side, 'bottom'>, open: boolean): Sprite[] {
  const { camera } = plan;
  const area = plan.table.racks[side];
  const pieces = open ? concealed(player) : hidden(concealed(player));
  const length = isSideways(side) ? area.box.h : area.box.w;
  // A place is kept for the next draw, so that the row does not shift at every turn.
  const count = pieces.length + (pieces.length % 3 === 1 && !open ? 1 : 0);
  const scale = open ? 1 : 0.88;
  const closest = open || count <= 5 ? 1 : Math.min(1, length / (14.5 * scale * area.width));
  const hand: Part = {
    count,
    scale: scale * closest,
    breaks: open,
    backs: !open && count > 2,
    sprites: (spots, pitch) =>
      pieces.map((piece, order) => {
        // The far hand's right end, where its draw goes, is on the viewer's left.
        const spot = spots[side === 'top' && !open ? count - 1 - order : order];
        const upright = { ...spot, width: area.width * scale };
        const block = open ? lying(camera, spot) : standing(camera, upright, side, spot.width * pitch);
        return { ...sprite(piece, 'rack', spot, block), order };
      }),
  };
  const laid = laidDown(player, (spot) => lying(camera, spot));
  // In a rack of several lanes the standing hand has the outer one to itself, until the melds need that too.
  if (isSideways(side) && !open && laid.length <= 2 && area.box.w > 2 * TALL * area.width) {
    const { box } = area;
    const lane = TALL * area.width + 0.05;
    const [outer, inner] = side === 'left' ? [box.x, box.x + lane] : [box.x + box.w - lane, box.x];
    return [
      ...fill([hand], { ...area, box: { ...box, x: outer, w: lane } }),
      ...fill(laid, { ...area, box: { ...box, x: inner, w: box.w - lane } }),
    ];
  }
  const parts = [hand, ...laid];
  return fill(side === 'top' ? parts.reverse() : parts, area);
}

/** A rival's tiles, which stand until they are `open`. */
export function rivalTiles(
  player: Holding,
  plan: Plan,
  side: Exclude<Side, 'bottom'>,
  open: boolean,
): Sprite[] {
  const sprites = inRack(player, plan, side, open);
  if (!isSideways(side)) return sprites;
  // The sides of an outer lane's tiles face the middle, and are hidden by the lane within.
  const { box, width } = plan.table.racks[side];
  const outer = Math.max(Math.abs(box.x), box.x + box.w);
  return sprites.map((sprite) => {
    const lane = Math.floor((outer - Math.abs(plan.camera.toTable(sprite.block).x)) / (width * TALL));
    return lane > 0 && !sprite.block.stands ? { ...sprite, raised: (sprite.raised ?? 0) + 3 * lane } : sprite;
  });
}
