/** A tile as a solid on the screen: its poses, and the outlines that draw it. */

import { FACE_TALL, type Camera } from './camera';
import { around, isSideways, TALL, type Box, type Point, type Side, type Spot } from './geometry';

/** The broad side that is in view has its centre at `x` and `y`. The vectors are whole edges. */
export interface Block extends Point {
  across: Point;
  down: Point;
  /** From the side in view to the opposite one. */
  through: Point;
  stands: boolean;
}

/** A tile's thickness over its width. */
export const THICK = 0.56;
/** The share of the thickness that has the colour of the back. */
const BACK = 0.36;

const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
const plus = (a: Point, b: Point, factor = 1): Point => ({ x: a.x + b.x * factor, y: a.y + b.y * factor });

/** A tile that faces the viewer squarely, at a spot of the screen. Its edge shows above it if it `stands`. */
export function facing({ x, y, width }: Spot, stands: boolean): Block {
  const edge = (TALL - FACE_TALL) * width * (stands ? -1 : 1);
  return {
    x,
    y: y - edge / 2,
    across: { x: width, y: 0 },
    down: { x: 0, y: width * FACE_TALL },
    through: { x: 0, y: edge * 1.25 },
    stands,
  };
}

/** A block that covers a box of the table, on top of `level` others. Those of level 0 have their tops where the box is. */
export function covering(camera: Camera, box: Box, thickness: number, level = 0): Block {
  const centre = { x: box.x + box.w / 2, y: box.y + box.h / 2 };
  const { right, near, up } = camera.axes(centre);
  return {
    ...plus(camera.toScreen(centre), up, level * thickness),
    across: times(right, box.w),
    down: times(near, box.h),
    through: times(up, -thickness),
    stands: false,
  };
}

/** A tile that lies at a spot of the table. */
export function lying(camera: Camera, { x, y, width, turn }: Spot): Block {
  const box = turn ? around(x, y, width * TALL, width) : around(x, y, width, width * TALL);
  const block = covering(camera, box, width * THICK * 0.85);
  if (!turn) return block;
  const way = Math.sign(turn);
  return { ...block, across: times(block.down, way), down: times(block.across, -way) };
}

/** A tile that stands at a spot of the table with its back to the middle. It takes up `length` of its row. */
export function standing(camera: Camera, spot: Spot, side: Side, length: number): Block {
  const { right, near, up } = camera.axes(spot);
  const { width } = spot;
  const outwards = isSideways(side) ? times(right, side === 'left' ? -1 : 1) : times(near, -1);
  // Taller, and at the sides leaning further, than the truth, which would show little but their tops.
  const height = isSideways(side)
    ? times({ x: outwards.x * 0.4, y: up.y }, width * TALL)
    : times({ x: up.x * 0.4, y: -0.8 * right.x }, Math.min(width, length * 1.25) * TALL);
  const foot = plus(camera.toScreen(spot), outwards, -width * (isSideways(side) ? 0.55 : 0.85));
  // Its top, like a lying tile's, keeps to its place, and the rest shows below.
  if (isSideways(side)) foot.y -= height.y * 0.55;
  return {
    ...plus(foot, height, 0.5),
    across: times(isSideways(side) ? near : right, length),
    down: times(height, -1),
    through: times(outwards, width * (isSideways(side) ? THICK : 0.42)),
    stands: true,
  };
}

/** The box round the side that is in view. */
export function faceBox({ x, y, across, down }: Block): Box {
  return around(x, y, Math.abs(across.x) + Math.abs(down.x), Math.abs(across.y) + Math.abs(down.y));
}

const text = (x: number, y: number) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** The SVG path of a polygon whose corners are rounded. */
export function rounded(corners: readonly Point[], radius: number): string {
  const towards = (from: Point, to: Point) => {
    const share = Math.min(0.5, radius / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return text(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
  };
  const curves = corners.map((corner, place) => {
    const [before, after] = [corners.at(place - 1)!, corners[(place + 1) % corners.length]];
    return `${towards(corner, before)}Q${text(corner.x, corner.y)} ${towards(corner, after)}`;
  });
  return `M${curves.join('L')}z`;
}

/** The outline of the solid that has these `edges` and this `centre`. */
function solid(centre: Point, edges: Point[], radius: number): string {
  const sorted = edges
    .map((edge) => (edge.y < 0 || (edge.y === 0 && edge.x < 0) ? times(edge, -1) : edge))
    .sort((a, b) => a.y * b.x - a.x * b.y);
  let corner = sorted.reduce((point, edge) => plus(point, edge, -0.5), centre);
  const corners = [1, -1].flatMap((way) => sorted.map((edge) => (corner = plus(corner, edge, way))));
  return rounded(corners, radius);
}

const radiusOf = ({ across, down }: Block) =>
  0.17 * Math.min(Math.hypot(across.x, across.y), Math.hypot(down.x, down.y));

/** SVG paths, in the order of painting. `far` and `near` are a tile's two colours; only one that stands has tops. */
export interface Outlines {
  far: string;
  farTop: string;
  near: string;
  nearTop: string;
  front: string;
}

export function outlines(block: Block, faceUp: boolean): Outlines {
  const { across, down, through, stands } = block;
  const radius = radiusOf(block);
  const split = faceUp ? 1 - BACK : BACK;
  const top = plus(block, down, -0.5);
  const layer = (from: number, to: number) => {
    const [middle, edge] = [(from + to) / 2, times(through, to - from)];
    return [
      solid(plus(block, through, middle), [across, down, edge], radius),
      stands && !faceUp ? solid(plus(top, through, middle), [across, edge], radius * 0.6) : '',
    ];
  };
  const [[far, farTop], [near, nearTop]] = [layer(split, 1), layer(0, split)];
  return { far, farTop, near, nearTop, front: solid(block, [across, down], radius) };
}

/** The shadow that a block casts on the felt. The light hangs over the table, to the left and beyond its middle. */
export function shadow(block: Block): string {
  const { across, down, through, stands } = block;
  const height = stands ? Math.hypot(down.x, down.y) * 0.42 : Math.hypot(through.x, through.y);
  const cast = { x: height * 0.5, y: height * 0.3 };
  const foot = stands ? plus(plus(block, down, 0.5), through, 0.5) : plus(block, through);
  return solid(plus(foot, cast, 0.5), [across, stands ? through : down, cast], 0);
}
