import type { Mistake, Review } from '../generated/wire';
import { latest, type Latest } from '../lib/latest.svelte';
import { reviewOf, type OpenedRecord } from './record';

/** A seat's review, which is fetched once it is wanted: its list, or one of its mistakes being tried again. */
export class Reviewing {
  listed = $state(false);
  /** The move that is being tried again. */
  move = $state<number | null>(null);
  readonly answer: Latest<Review>;

  constructor(opened: OpenedRecord, seat: () => number) {
    const wanted = $derived(this.listed || this.move !== null);
    this.answer = latest(() => (wanted ? reviewOf(opened, seat()) : undefined));
  }

  private get place(): number {
    return this.answer.value?.mistakes.findIndex(({ move }) => move === this.move) ?? -1;
  }

  get mistake(): Mistake | undefined {
    return this.answer.value?.mistakes[this.place];
  }

  get next(): Mistake | undefined {
    return this.answer.value?.mistakes[this.place + 1];
  }

  /** The list also stands in for a mistake that is still on its way, or that the review does not have. */
  get showsList(): boolean {
    return this.listed || (this.move !== null && !this.mistake);
  }

  retry(mistake: Mistake): void {
    [this.move, this.listed] = [mistake.move, false];
  }

  close(): void {
    [this.move, this.listed] = [null, false];
  }
}
