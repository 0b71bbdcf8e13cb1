/** Finds room on the table for something that passes, such as a bubble or a call. */

import { faceBox } from './blocks';
import { around, middle, overlap, type Box } from './geometry';
import type { Scene } from './scene';

const STEP = 6;

/** All that a player needs to see. Walls, the compass and the backs of rivals' tiles may be covered. */
export function neededBoxes({ plan, well, sides, sprites }: Scene): Box[] {
  const { strip, hand, header, seats, aside } = plan;
  return [
    strip,
    plan.idleHint,
    { ...hand.box, y: hand.box.y - hand.width * 0.2 },
    hand.box,
    header.menu,
    header.tools,
    aside,
    { x: 0, y: 0, w: plan.screen.width, h: plan.screen.banners },
    well.count,
    well.caption ?? well.count,
    ...sides.map((side) => seats[side].plate),
    ...sprites.filter(({ tile, zone }) => tile || zone === 'stage').map(({ block }) => faceBox(block)),
  ].filter(({ w, h }) => w && h);
}

/** The nearest box of a size to `anchor`, within `reach` of it, that is inside `bounds` and clear of `taken`. */
export function freePlace(
  w: number,
  h: number,
  anchor: Box,
  reach: number,
  bounds: Box,
  taken: Box[],
): Box | null {
  const { x, y } = middle(anchor);
  const [across, down] = [(anchor.w + w) / 2 + reach, (anchor.h + h) / 2 + reach];
  const range = around(x, y, 2 * across + w, 2 * down + h);
  const nearby = taken.filter((box) => overlap(box, range));
  let [best, least] = [null as Box | null, Infinity];
  const [left, right] = [
    Math.max(x - across, bounds.x + w / 2),
    Math.min(x + across, bounds.x + bounds.w - w / 2),
  ];
  const [top, foot] = [Math.max(y - down, bounds.y + h / 2), Math.min(y + down, bounds.y + bounds.h - h / 2)];
  for (let cy = top; cy <= foot; cy += STEP) {
    for (let cx = left; cx <= right; cx += STEP) {
      const distance = (cx - x) ** 2 + (cy - y) ** 2;
      if (distance >= least) continue;
      const padded = around(cx, cy, w + 4, h + 4);
      if (!nearby.some((box) => overlap(box, padded))) [best, least] = [around(cx, cy, w, h), distance];
    }
  }
  return best;
}
