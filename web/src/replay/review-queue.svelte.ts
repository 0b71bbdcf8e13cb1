import type { HandResult } from '../generated/wire';
import { HttpError } from '../lib/transport';
import type { WholeReview } from './kept';
import { reviewOfHand } from './reviews';

export interface Wanted {
  match: string;
  result: HandResult;
  seat: number;
}

/** The refusals that are about one hand, so that the others are still worth trying. */
const UNREVIEWABLE = ['coach.error.differs', 'server.damaged', 'server.no_record', 'server.no_such_match'];

/** The hands that a member sat down to, and did not only turn outside birds for. */
export function handsOf(match: string, results: readonly HandResult[], member: number): Wanted[] {
  const seated = results.map((result) => ({ match, result, seat: result.members.indexOf(member) }));
  return seated.filter(({ result, seat }) => seat >= 0 && seat < result.players);
}

/** Reviews hands one after another for as long as its page is open, so that the page can show each as it comes. */
export class ReviewQueue {
  done = $state.raw<(Wanted & { review: WholeReview })[]>([]);
  /** How many have been tried, of how many. */
  tried = $state(0);
  total = $state(0);
  error = $state.raw<unknown>();
  private attempts = $state(0);

  constructor(wanted: () => readonly Wanted[] | undefined) {
    $effect(() => {
      void this.attempts;
      const page = new AbortController();
      void this.run(wanted() ?? [], page.signal);
      return () => page.abort();
    });
  }

  readonly retry = () => (this.attempts += 1);

  private async run(hands: readonly Wanted[], page: AbortSignal): Promise<void> {
    [this.done, this.tried, this.total, this.error] = [[], 0, hands.length, undefined];
    for (const hand of hands) {
      const outcome = await reviewOfHand(hand.match, hand.result, hand.seat).then(
        (review) => ({ review, error: undefined }),
        (error: unknown) => ({ review: undefined, error }),
      );
      if (page.aborted) return;
      const { review, error } = outcome;
      if (review) this.done = [...this.done, { ...hand, review }];
      else if (!(error instanceof HttpError && UNREVIEWABLE.includes(String(error.body.key))))
        return void (this.error = error);
      this.tried += 1;
    }
  }
}
