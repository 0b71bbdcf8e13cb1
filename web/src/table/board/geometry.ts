/** Boxes, and the laying of tiles in them. Lengths are CSS pixels, on the screen or at the table's middle. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  w: number;
  h: number;
}

/** A tile's height over its width. */
export const TALL = 1.36;

/** The sides of the table in the order of play, from the viewer's own. */
export const SIDES = ['bottom', 'right', 'top', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** By the number of players. */
export const SIDES_IN_USE: Record<number, Side[]> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'right', 'left'],
  4: [...SIDES],
};

export function sideOf(seat: number, viewer: number, players: number): Side {
  return SIDES_IN_USE[players][(seat - viewer + players) % players];
}

export function isSideways(side: Side): boolean {
  return side === 'left' || side === 'right';
}

export function between(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, w: right - left, h: bottom - top };
}

export function around(x: number, y: number, w: number, h: number): Box {
  return { x: x - w / 2, y: y - h / 2, w, h };
}

export function middle(box: Box): Point {
  return { x: box.x + box.w / 2, y: box.y + box.h / 2 };
}

/** The same box on the other side of the upright line at `axis`. */
export function mirrored(box: Box, axis = 0): Box {
  return { ...box, x: 2 * axis - box.x - box.w };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Where a tile lies: its centre, its width, and how it is turned. */
export interface Spot extends Point {
  width: number;
  turn: 0 | 90 | -90;
}

export function boxOf({ x, y, width, turn }: Spot): Box {
  return turn ? around(x, y, width * TALL, width) : around(x, y, width, width * TALL);
}

/** Tiles that lie side by side. */
export interface Run {
  count: number;
  /** May go on in the next row. */
  breaks?: boolean;
  /** Of these tiles' width to the others'. */
  scale?: number;
  /** From one tile to the next, in their own widths. Under 1 they overlap. */
  pitch?: number;
}

/** A place for tiles, which are turned to face `side` and get rows further and further from the table's middle. */
export interface Area {
  box: Box;
  side: Side;
  /** The widest that a tile may be. */
  width: number;
  /** Where in the box a row that does not fill it lies: 0 at its start, 1 at its end. */
  align?: number;
  /** The first row is the furthest from the middle instead. */
  inwards?: boolean;
}

const RUN_GAP = 0.25;
const ROW_GAP = 0.02;
const ROUNDING = 0.01;

/** The spots of each run. Tiles shrink until all fit, so nothing ever leaves its area. */
export function flow(runs: readonly Run[], area: Area): Spot[][] {
  const { box, side, width: widest, align = 0, inwards } = area;
  const [length, depth] = isSideways(side) ? [box.h, box.w] : [box.w, box.h];
  for (let width = widest; ; width -= 0.5) {
    const { places, rows } = breakIntoRows(runs, length / width);
    const fits = rows.every((row) => row * width <= length + ROUNDING);
    if (width > 2 && !(fits && depthOf(rows.length) * width <= depth + ROUNDING)) continue;
    return places.map((run, number) =>
      run.map(({ row, along }) => {
        const u = along * width + (length - rows[row] * width) * align;
        const v = (row * (TALL + ROW_GAP) + TALL / 2) * width;
        return spotIn(box, side, u, inwards ? depth - v : v, width * (runs[number].scale ?? 1));
      }),
    );
  }
}

/** As `flow`, for rows that lie in the middle of their box and not at its top. */
export function flowCentred(runs: readonly Run[], area: Area): Spot[] {
  const spots = flow(runs, area).flat();
  const last = boxOf(spots[spots.length - 1]);
  const drop = (area.box.y + area.box.h - last.y - last.h) / 2;
  return spots.map((spot) => ({ ...spot, y: spot.y + drop }));
}

/** The depth of so many rows, in tile widths. */
export function depthOf(rows: number): number {
  return rows * (TALL + ROW_GAP) - ROW_GAP;
}

/** In tile widths: the middle of each tile along its row, and the length of each row. */
function breakIntoRows(runs: readonly Run[], room: number) {
  const rows = [0];
  const places = runs.map(({ count, breaks, scale = 1, pitch = 1 }) =>
    Array.from({ length: count }, (_, place) => {
      let start = rows[rows.length - 1];
      if (start) start += place ? (pitch - 1) * scale : RUN_GAP;
      const needs = breaks ? scale : place ? 0 : (1 + (count - 1) * pitch) * scale;
      if (start && needs && start + needs > room + ROUNDING / 100) {
        rows.push(0);
        start = 0;
      }
      rows[rows.length - 1] = start + scale;
      return { row: rows.length - 1, along: start + scale / 2 };
    }),
  );
  return { places, rows };
}

/** Tiles opposite stay upright and read from the left, which is easier on the eye than the truth. */
function spotIn({ x, y, w, h }: Box, side: Side, u: number, v: number, width: number): Spot {
  switch (side) {
    case 'bottom':
      return { x: x + u, y: y + v, width, turn: 0 };
    case 'right':
      return { x: x + v, y: y + h - u, width, turn: -90 };
    case 'top':
      return { x: x + u, y: y + h - v, width, turn: 0 };
    case 'left':
      return { x: x + w - v, y: y + u, width, turn: 90 };
  }
}
