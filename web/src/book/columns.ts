/** A column for each person, across a phone. */

import { signed } from '../lib/i18n.svelte';

export const MOST_COLUMNS = 6;
const DIGIT_EMS = 0.8;

/** More people than fit across take two even lines. */
export function columnsFor(people: number): number {
  return people > MOST_COLUMNS ? Math.ceil(people / 2) : people;
}

/** A font size of `rems`, or less if that is what keeps these numbers apart in so many pixels. */
export function sizeFor(points: number[], width: number, rems: number, spareEms = 0.2): string {
  const longest = Math.max(...points.map((amount) => signed(amount).length));
  const fitting = width / columnsFor(points.length) / (longest * DIGIT_EMS + spareEms);
  return width ? `min(${rems}rem, ${fitting.toFixed(1)}px)` : `${rems}rem`;
}
