/** The reviews that this browser has worked out, so that none is worked out twice. */

import type { Mistake, Review } from '../generated/wire';
import { recallHeld, rememberOrHold } from '../lib/storage';

/** The position is most of a mistake's size, and the record has it. */
export type KeptMistake = Omit<Mistake, 'position'>;

export interface KeptReview extends Omit<Review, 'mistakes'> {
  /** Names the hand and the seat. */
  id: string;
  /** Left out of old reviews, to save room. */
  mistakes?: KeptMistake[];
  /** For a hand that this browser played, and that so counts towards its progress. */
  own?: { family: string; ended: number };
}

export type WholeReview = KeptReview & { mistakes: KeptMistake[] };

const KEY = 'reviews';
/** Together they come to about a fifth of what a browser lets a site keep. */
const [MOST_WHOLE, MOST] = [300, 2000];

/** The latest to be worked out comes first. */
export function keptReviews(): KeptReview[] {
  return recallHeld<KeptReview[]>(KEY, []);
}

export function keep(review: WholeReview): void {
  const all = [review, ...keptReviews().filter(({ id }) => id !== review.id)];
  const older = all.slice(MOST_WHOLE, MOST).filter(({ own }) => own);
  const kept = [...all.slice(0, MOST_WHOLE), ...older.map((one) => ({ ...one, mistakes: undefined }))];
  rememberOrHold(KEY, kept);
}
