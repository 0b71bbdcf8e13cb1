/** Shares what the walls enclose between the rivers and the compass, so that discards are as large as they can be. */

import {
  around,
  between,
  depthOf,
  isSideways,
  middle,
  mirrored,
  SIDES_IN_USE,
  TALL,
  type Area,
  type Box,
  type Side,
} from './geometry';
import type { Plan } from './plan';

/** The middle of the table. Its boxes are on the screen. */
export interface Well {
  compass: Box;
  /** The tiles in play are held up over the compass. */
  stage: Area;
  /** The number of the hand or whose tile is in play, if there is room, and how many tiles are left. */
  caption: Box | null;
  count: Box;
}

export interface Middle {
  /** On the table. */
  rivers: Partial<Record<Side, Area>>;
  well: Well;
  /** The rivers have the room of three walls, and what is left of the wall has been pushed to the near side. */
  wallPushed: boolean;
  /** How wide the smallest discard looks. */
  size: number;
}

/** The rivers are laid out afresh only when the longest outgrows one of these. */
const CAPACITIES = [10, 14, 18, 21, 23, 30, 36, 42, 56, 72];
const TIDY_ROW = 6;
/** Between rivers, in the widths of their tiles. A tile's near side shows below its face. */
const GAP = 0.27;
const STEP = 4;

export const capacityFor = (longest: number) => CAPACITIES.find((count) => count >= longest) ?? longest;

/** One way to share the room. */
interface Split {
  well: Box;
  boxes: Record<Side, Box>;
}

/** The least that the well needs on the screen: the tile in play, with words beside it or else above and below. */
function wellSize({ sizes, tableText: text, table: { inside } }: Plan) {
  const [tile, line] = [sizes.stage * TALL + 2, text * 1.2 + 3];
  if (inside.w > inside.h * 1.75) return { w: tile + 2 * Math.min(text * 4.2, 54), h: tile, beside: true };
  const lines = inside.h > 2.6 * (tile + line) ? 2 : 1;
  return { w: Math.max(tile - 4, text * 4.2), h: tile + lines * line, beside: false };
}

function* splits(plan: Plan, inside: Box): Generator<Split> {
  const { camera, table, screen } = plan;
  const { notch } = table;
  const [half, far, near] = [inside.w / 2, inside.y, inside.y + inside.h];
  const size = wellSize(plan);
  const tile = plan.sizes.river / camera.faceSize(0);
  const gap = GAP * tile * (camera.tilt > 1 ? 1.5 : camera.tilt ? 0.9 : 0.75);
  const depth = camera.depthAt(camera.origin.y + size.h / 2) - camera.depthAt(camera.origin.y - size.h / 2);

  const split = (y: number, a: number, b: number, across: number, along: number): Split => {
    const farSpan = far < notch.y ? Math.min(across, notch.x) : across;
    const from = Math.max(far, y - along, half > notch.x ? notch.y : far);
    const left = between(-half, from, -a - gap * 0.5, Math.min(near, y + along));
    return {
      well: around(0, y, 2 * a, 2 * b),
      boxes: {
        bottom: between(-across, y + b + gap * 0.6, across, near),
        right: mirrored(left),
        top: between(-farSpan, far, farSpan, y - b - gap),
        left,
      },
    };
  };

  // Where there is room, each river lies along its own side of the well and leaves the corners empty.
  for (const across of [6, 7, 9]) {
    for (const along of [6, 5, 4]) {
      const [a, b] = [Math.max(size.w, across * tile * 1.17) / 2, Math.max(depth, along * tile * 1.1) / 2];
      yield split(0, a, b, a, b);
    }
  }
  // The compass is in the middle if it can be, and otherwise gives way to the river that needs the room.
  const shifts = screen.players === 3 ? [0, -0.1, -0.2, -0.3] : [0, -0.04, 0.04];
  for (const y of shifts.map((share) => Math.max(far + depth / 2, share * inside.h))) {
    for (let more = 0; more < Math.max(half, inside.h / 2); more += STEP) {
      const [a, b] = [size.w / 2 + more, depth / 2 + more];
      // The corners go to the rivers at the sides, or else to the other two.
      if (a < half) yield split(y, a, depth / 2, a, inside.h);
      if (y - b >= far) yield split(y, size.w / 2, b, half, b);
    }
  }
  if (screen.players === 2) {
    const w = Math.max(size.h, plan.tableText * 4.6);
    const [from, y] = [w - half + gap, middle(inside).y];
    const [top, bottom] = [between(from, far, half, y - gap / 2), between(from, y + gap / 2, half, near)];
    yield { well: around(w / 2 - half, y, w, inside.h), boxes: { bottom, top, left: top, right: top } };
  }
}

const extent = (box: Box, side: Side) => (isSideways(side) ? [box.h, box.w] : [box.w, box.h]);

/** The widest that `count` tiles can be in a box. */
function widthIn(box: Box, side: Side, count: number): number {
  const [length, depth] = extent(box, side);
  let best = 0;
  for (let rows = 1; rows <= 8; rows++) {
    best = Math.max(best, Math.min(length / Math.ceil(count / rows), depth / depthOf(rows)));
  }
  return best;
}

/** Where in a river the furthest tile, which looks the smallest, may lie. */
const furthest = (box: Box, side: Side, width: number) => box.y + width * (isSideways(side) ? 0.5 : TALL / 2);

/** The split whose smallest discard looks largest, and among equals the one that keeps closest to the compass. */
function bestSplit(plan: Plan, all: Split[], count: number) {
  let best = { split: all[0], size: -1, count };
  for (const split of all) {
    let size = plan.sizes.river;
    for (const side of SIDES_IN_USE[plan.screen.players]) {
      const width = widthIn(split.boxes[side], side, count);
      size = Math.min(size, width * plan.camera.faceSize(furthest(split.boxes[side], side, width)));
    }
    // A row of fewer than six is untidy, and has to gain more to be chosen.
    if (size > best.size * (split.boxes.bottom.w < TIDY_ROW * size ? 1.06 : 1.01))
      best = { split, size, count };
  }
  return best;
}

/** A block for `count` tiles in the middle of its side, in rows of six if they fit. */
function block(box: Box, side: Side, count: number, width: number): Area {
  const [length, depth] = extent(box, side);
  let rows = 1;
  while (depthOf(rows + 1) * width <= depth + 0.001) rows++;
  const across = Math.min(length, Math.max(TIDY_ROW, Math.ceil(count / rows)) * width);
  const used = Math.floor(across / width + 0.001) * width + 0.01;
  const { x, y } = middle(box);
  return { side, width, box: isSideways(side) ? around(x, y, box.w, used) : around(x, y, used, box.h) };
}

/** The part of a river's area that `count` tiles use. A long row grows from the middle, and not from one end. */
export function inUse(area: Area, count: number): Area {
  const { box, side, width } = area;
  if (isSideways(side) || box.w < (TIDY_ROW + 2.5) * width) return area;
  const { x, y } = middle(box);
  const length = Math.max(TIDY_ROW, 2 * Math.ceil(count / 2)) * width + 0.01;
  return { ...area, box: around(x, y, Math.min(box.w, length), box.h) };
}

function planWell(plan: Plan, well: Box): Well {
  const { camera, tableText: text, sizes } = plan;
  const [top, foot] = [well.y, well.y + well.h].map((y) => camera.toScreen({ x: 0, y }).y);
  const [x, y, h] = [camera.toScreen(middle(well)).x, (top + foot) / 2, foot - top];
  const [w, tile, line] = [well.w * camera.scale(middle(well).y), sizes.stage * TALL + 4, text * 1.2 + 3];
  const stage = (box: Box): Area => ({ box, side: 'bottom', width: sizes.stage, align: 0.5 });

  if (w > h + text * 4.5 && h < tile * 1.5) {
    const words = Math.min(text * 6, (w - h) / 2);
    const compass = around(x, y, Math.min(h * 1.15, w - 2 * words), h - 4);
    const caption = around(x - compass.w / 2 - words / 2, y, words - 2, Math.min(h, 2.2 * line));
    return { compass, stage: stage(around(x, y, compass.w, h)), caption, count: mirrored(caption, x) };
  }
  const captioned = h >= tile + 2 * line - 3;
  const side = Math.min(h - (captioned ? 2 : 1) * line, Math.max(tile, w * 0.86), tile * 1.5);
  const compass = around(x, captioned ? y : y - line / 2, Math.min(w, side * 1.1), side);
  return {
    compass,
    stage: stage({ ...compass, x: x - w / 2, w }),
    caption: captioned ? around(x, compass.y - line / 2, w, line) : null,
    count: around(x, compass.y + side + line / 2, w, line),
  };
}

/** Lay out rivers that hold `capacity` tiles each, or more if that costs next to nothing. A `short` wall may give way. */
export function planMiddle(plan: Plan, capacity: number, short: boolean): Middle {
  const { camera, screen, table, sizes } = plan;
  let all = [...splits(plan, table.inside)];
  let best = bestSplit(plan, all, capacity);
  const wallPushed = short && capacity > CAPACITIES[0] && best.size < sizes.river * 0.97;
  if (wallPushed) {
    all = [...splits(plan, table.withoutWalls)];
    best = bestSplit(plan, all, capacity);
  }
  // Most hands end before a river outgrows the second capacity, so they need never be laid out afresh.
  if (capacity < CAPACITIES[1]) {
    const roomier = bestSplit(plan, all, CAPACITIES[1]);
    if (roomier.size >= best.size * 0.985) best = roomier;
  }
  const { split, size, count } = best;
  const rivers: Middle['rivers'] = {};
  for (const side of SIDES_IN_USE[screen.players]) {
    const box = split.boxes[side];
    const fits = widthIn(box, side, count);
    // The near river is a little larger than the others, as it would look.
    const wanted =
      (size * (side === 'bottom' ? 1 + 0.05 * camera.tilt : 1)) / camera.faceSize(furthest(box, side, fits));
    rivers[side] = block(box, side, count, Math.max(2, Math.min(fits, wanted)));
  }
  return { rivers, well: planWell(plan, split.well), wallPushed, size };
}
