import type { Mistake, Review } from '../generated/wire';
import { keepDecisions } from '../learn/progress';
import { addLayer } from '../lib/history';
import { latest, type Latest } from '../lib/latest.svelte';
import { navigate } from '../lib/router.svelte';
import { memberIn } from '../match/mine';
import { nextInMatch, numberIn, retryLink } from './address';
import { reviewOf, type OpenedRecord } from './record';

/** One's own costly decisions come back as drills. */
function keepIfOwn({ table, seat: own }: OpenedRecord, { seat, mistakes }: Review): void {
  const member = table?.company.result.members[seat];
  if (table ? member !== memberIn(table.match) : seat !== own) return;
  const linkTo = ({ move }: Mistake) => (table ? retryLink(table.match, table.hand, member!, move) : null);
  keepDecisions(mistakes.map((mistake) => ({ mistake, review: linkTo(mistake) })));
}

/** A seat's review, which is fetched once it is wanted: its list, or one of its mistakes being tried again. */
export class Reviewing {
  listed = $state(false);
  /** The move that is being tried again. */
  move = $state<number | null>(null);
  readonly answer: Latest<Review>;
  /** The move was chosen from this hand's list, and not from a match's. */
  private fromList = $state(false);
  private readonly onward: string | null;

  constructor(opened: OpenedRecord, seat: () => number, query: URLSearchParams) {
    [this.listed, this.move] = [query.has('review'), numberIn(query, 'retry')];
    this.onward = nextInMatch(opened, query);
    const wanted = $derived(this.listed || this.move !== null);
    this.answer = latest(() => (wanted ? reviewOf(opened, seat()) : undefined));
    $effect(() => this.answer.value && keepIfOwn(opened, this.answer.value));
    $effect(() => (this.fromList ? addLayer({ dismiss: () => this.list() }) : undefined));
  }

  private get place(): number {
    return this.answer.value?.mistakes.findIndex(({ move }) => move === this.move) ?? -1;
  }

  get mistake(): Mistake | undefined {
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

  retry(mistake: Mistake): void {
    [this.move, this.listed, this.fromList] = [mistake.move, false, true];
  }

  close(): void {
    [this.move, this.listed, this.fromList] = [null, false, false];
  }
}
