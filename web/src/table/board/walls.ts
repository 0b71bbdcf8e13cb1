/** The four walls, as they stand before any tile is taken. */

import { covering, outlines, shadow, THICK, type Block, type Outlines } from './blocks';
import { around, isSideways, middle, SIDES, type Side } from './geometry';
import type { Plan } from './plan';

/** One tile's place in the wall. */
export interface Brick {
  side: Side;
  /** On the felt, and on top of another. */
  poses: [Block, Block];
}

/** By stack. The wall runs clockwise from the right end of the dealer's side; `stacks` are the sides' lengths. */
export function buildWalls({ camera, table }: Plan, stacks: readonly number[], dealer: Side): Brick[] {
  return stacks.flatMap((count, number) => {
    const side = SIDES[(SIDES.indexOf(dealer) + SIDES.length - number) % SIDES.length];
    const box = table.walls[side];
    const { x, y } = middle(box);
    const length = Math.min(table.brick, (isSideways(side) ? box.h : box.w) / Math.max(...stacks));
    const way = side === 'bottom' || side === 'left' ? -1 : 1;
    return Array.from({ length: count }, (_, place): Brick => {
      const along = way * (place - (count - 1) / 2) * length;
      const ground = isSideways(side)
        ? around(x, y + along, box.w, length)
        : around(x + along, y, length, box.h);
      const pose = (level: number) =>
        covering(camera, ground, table.brick * THICK * 0.85, level - (isSideways(side) ? 0.9 : 0.5));
      return { side, poses: [pose(0), pose(1)] };
    });
  });
}

const drawn = new WeakMap<Block, Outlines & { shadow: string }>();

/** The outlines of many blocks that lie at one height, joined so that a few paths draw them all. */
export function joined(blocks: readonly Block[]) {
  const all = { far: '', near: '', front: '', shadow: '' };
  for (const block of blocks) {
    if (!drawn.has(block)) drawn.set(block, { ...outlines(block, false), shadow: shadow(block) });
    const paths = drawn.get(block)!;
    for (const part of ['far', 'near', 'front', 'shadow'] as const) all[part] += paths[part];
  }
  return all;
}

/** Whether so many tiles fit on any one side, even with half a stack at each end. */
export const fitsOneSide = (tiles: number, stacks: readonly number[]) => tiles <= 2 * Math.min(...stacks) - 2;
