import { addLayer } from '../lib/history';
import { latest, type Latest } from '../lib/latest.svelte';
import { navigate } from '../lib/router.svelte';
import { nextInMatch, numberIn } from './address';
import type { KeptMistake, WholeReview } from './kept';
import type { OpenedRecord } from './record';
import { reviewOf } from './reviews';

/** A seat's review, which is fetched once it is wanted: its list, or one of its mistakes being tried again. */
export class Reviewing {
  listed = $state(false);
  /** The move that is being tried again. */
  move = $state<number | null>(null);
  readonly answer: Latest<WholeReview>;
  /** The move was chosen from this hand's list, and not from a match's. */
  private fromList = $state(false);
  private readonly onward: string | null;

  constructor(opened: OpenedRecord, seat: () => number, query: URLSearchParams) {
    [this.listed, this.move] = [query.has('review'), numberIn(query, 'retry')];
    this.onward = nextInMatch(opened, query);
    const wanted = $derived(this.listed || this.move !== null);
    this.answer = latest(() => (wanted ? reviewOf(opened, seat()) : undefined));
    $effect(() => (this.fromList ? addLayer({ dismiss: () => this.list() }) : undefined));
  }

  private get place(): number {
    return this.answer.value?.mistakes.findIndex(({ move }) => move === this.move) ?? -1;
  }

  get mistake(): KeptMistake | undefined {
    return this.answer.value?.mistakes[this.place];
  }

  /** Goes to the next mistake of the list that this one came from, if there is one. */
  get onnext(): (() => void) | undefined {
    const [next, link] = [this.answer.value?.mistakes[this.place + 1], this.onward];
    if (this.fromList) return next && (() => this.retry(next));
    return link ? () => navigate(link, { replace: true }) : undefined;
  }

  /** The list also stands in for a mistake that is still on its way, or that the review does not have. */
  get showsList(): boolean {
    return this.listed || (this.move !== null && !this.mistake);
  }

  list(): void {
    [this.move, this.listed, this.fromList] = [null, true, false];
  }

  retry(mistake: KeptMistake): void {
    [this.move, this.listed, this.fromList] = [mistake.move, false, true];
  }

  close(): void {
    [this.move, this.listed, this.fromList] = [null, false, false];
  }
}
