/** Where the viewer's own concealed tiles lie. The drawn tile has a place kept for it, so that no other moves. */

import { TALL, type Spot } from './geometry';
import type { HandPlan } from './own-plan';

const DRAWN_GAP = 0.3;

/** After a claim there is a tile too many already, and none will be drawn. */
const drawsNext = (count: number) => count % 3 !== 2;

export function takesTwoRows(count: number, { across }: HandPlan): boolean {
  return count + Number(drawsNext(count)) > across;
}

/** How many tiles go in the upper of two rows: a break between suits if one fits, else at the widest gap. */
function breakPoint(tiles: readonly (string | null)[], across: number): number {
  const cost = (upper: number) => {
    const [before, after] = [tiles[upper - 1] ?? '0z', tiles[upper] ?? '0z'];
    const longest = Math.max(upper, tiles.length - upper);
    const step = Number(after[0]) - Number(before[0]);
    const parting = before[1] !== after[1] ? 0 : 40 - 6 * Math.min(step, 3);
    return longest > across ? Infinity : parting + longest;
  };
  const choices = Array.from({ length: tiles.length - 1 }, (_, place) => tiles.length - 1 - place);
  return choices.reduce((best, upper) => (cost(upper) < cost(best) ? upper : best));
}

/** A spot for each of `tiles`, and last one for the drawn tile. */
export function handSpots(tiles: readonly (string | null)[], hand: HandPlan): Spot[] {
  const { box, width, rows, across } = hand;
  const row = (count: number, left: number, y: number, size: number): Spot[] =>
    Array.from({ length: count }, (_, place) => ({
      x: left + (place + 0.5) * size,
      y,
      width: size,
      turn: 0,
    }));
  const lowerY = box.y + box.h - (width * TALL) / 2;

  if (!takesTwoRows(tiles.length, hand)) {
    const places = tiles.length + (drawsNext(tiles.length) ? 1 + DRAWN_GAP : 0);
    const size = Math.min(width, box.w / places);
    const left = rows === 1 ? box.x : box.x + (box.w - places * size) / 2;
    const drawn = row(1, left + (tiles.length + DRAWN_GAP) * size, lowerY, size);
    return [...row(tiles.length, left, lowerY, size), ...drawn];
  }

  const upper = breakPoint(tiles, across);
  const lower = tiles.length - upper;
  const gap = Math.min(DRAWN_GAP * width, box.w - across * width);
  const left = box.x + (box.w - across * width - gap) / 2;
  const upperY = box.y + (width * TALL) / 2;
  return [
    ...row(upper, left, upperY, width),
    ...row(lower, left, lowerY, width),
    ...row(
      1,
      left + (across - 1) * width + gap,
      lower < across - 1 || lower <= upper ? lowerY : upperY,
      width,
    ),
  ];
}
