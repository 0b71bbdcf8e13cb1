/** Gets a hand's review: the one that is kept, the one that is on its way, or else a new one. */

import { askCoach } from '../coach/api';
import type { HandResult, Review } from '../generated/wire';
import { keepDecisions } from '../learn/progress';
import { request } from '../lib/transport';
import { memberIn } from '../match/mine';
import { retryLink } from './address';
import { keep, keptReviews, type KeptReview, type WholeReview } from './kept';
import type { OpenedRecord } from './record';

const awaited = new Map<string, Promise<WholeReview>>();

export const reviewId = (match: string, hand: number, seat: number) => `${match}/${hand}/${seat}`;

function once(id: string, work: () => Promise<Review>, own?: KeptReview['own']): Promise<WholeReview> {
  const kept = keptReviews().find((one): one is WholeReview => one.id === id && !!one.mistakes);
  // A hand may be reviewed before this browser learns that it was its own.
  if (kept && own && !kept.own) keep({ ...kept, own });
  if (kept) return Promise.resolve(kept);
  async function workOut() {
    const review = await work().finally(() => awaited.delete(id));
    const mistakes = review.mistakes.map((mistake) => ({ ...mistake, position: undefined }));
    const whole = { ...review, mistakes, id, own };
    keep(whole);
    return whole;
  }
  if (!awaited.has(id)) awaited.set(id, workOut());
  return awaited.get(id)!;
}

/** Only a hand that this browser played counts towards its progress, and comes back as drills. */
export function reviewOfHand(match: string, result: HandResult, seat: number): Promise<WholeReview> {
  const { id: hand, family, ended, members } = result;
  const own = members[seat] === memberIn(match) ? { family, ended } : undefined;
  async function work() {
    const record = await request('GET /api/matches/{match_id}/hands/{hand}', { match_id: match, hand });
    const body = new Blob([JSON.stringify(record)]);
    const review = await askCoach('POST /api/replay/review', { seat, body });
    const linked = review.mistakes.map((mistake) => ({
      mistake,
      review: retryLink(match, hand, members[seat], mistake.move),
    }));
    if (own) keepDecisions(linked);
    return review;
  }
  return once(reviewId(match, hand, seat), work, own);
}

export function reviewOf({ table, digest, record }: OpenedRecord, seat: number): Promise<WholeReview> {
  if (table) return reviewOfHand(table.match, table.company.result, seat);
  return once(`${digest}/${seat}`, () => askCoach('POST /api/replay/review', { seat, body: record }));
}
