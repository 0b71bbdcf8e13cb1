/** Sums up the reviews of one's own hands: week by week, and by kind of mistake. */

import type { Mistake } from '../generated/wire';
import { sum } from '../lib/numbers';
import type { KeptReview } from '../replay/kept';

export type OwnReview = KeptReview & Required<Pick<KeptReview, 'own'>>;

export interface Week {
  /** Its Monday, as the day begins here, in milliseconds. */
  start: number;
  hands: number;
  /** The points lost a hand, at the game's usual scale. */
  mean: number;
  /** Half the width of the 95% interval around `mean`. One hand gives none. */
  spread: number | null;
}

/** Student's t for 95%, by degrees of freedom from 1. Beyond the list, `2 + 2 / freedom` is within 2% of it. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

function mondayOf(seconds: number): number {
  const day = new Date(1000 * seconds);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7)).getTime();
}

/** The weeks in which a hand was played, the earliest first. */
export function byWeek(reviews: readonly OwnReview[]): Week[] {
  const losses = new Map<number, number[]>();
  for (const { own, lost, scale } of reviews) {
    const start = mondayOf(own.ended);
    losses.set(start, [...(losses.get(start) ?? []), lost / scale]);
  }
  return [...losses]
    .sort(([a], [b]) => a - b)
    .map(([start, lost]) => {
      const [hands, mean, freedom] = [lost.length, sum(lost) / lost.length, lost.length - 1];
      const error = Math.sqrt(sum(lost.map((one) => (one - mean) ** 2)) / freedom / hands);
      return { start, hands, mean, spread: freedom ? (T[freedom - 1] ?? 2 + 2 / freedom) * error : null };
    });
}

/** The points lost a hand to each kind of mistake that was made, the costliest first. */
export function byKind(reviews: readonly OwnReview[]): { kind: Mistake['kind']; lost: number }[] {
  const made = new Set(reviews.flatMap(({ kinds }) => Object.keys(kinds) as Mistake['kind'][]));
  return [...made]
    .map((kind) => ({
      kind,
      lost: sum(reviews.map(({ kinds, scale }) => (kinds[kind] ?? 0) / scale)) / reviews.length,
    }))
    .sort((a, b) => b.lost - a.lost);
}
