/** Saves that the server has yet to confirm, in order, kept by the browser across reloads. */

import type { AddEntry, EditEntry } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import { toast } from '../lib/ui/toasts.svelte';
import { forgetLastSeen } from './my-books';

export interface Waiting {
  id: string;
  change: AddEntry | EditEntry;
  /** For a new row, the ids of the rows that its writer knew of. It is not sent. */
  seen?: string[];
}

export class Outbox {
  saves = $state.raw<Waiting[]>([]);
  readonly #key: string;
  #stored = true;

  constructor(book: string) {
    this.#key = `book-waiting.${book}`;
    this.refresh();
  }

  /** Take in what another tab has added or sent. */
  refresh(): void {
    const stored = this.#stored ? recall<Waiting[]>(this.#key, []) : this.saves;
    if (JSON.stringify(stored) !== JSON.stringify(this.saves)) this.saves = stored;
  }

  update(change: (saves: Waiting[]) => Waiting[]): void {
    this.refresh();
    this.saves = change(this.saves);
    if ((this.#stored = remember(this.#key, this.saves))) return;
    forgetLastSeen();
    this.#stored = remember(this.#key, this.saves);
  }

  remove(save: string): void {
    this.update((saves) => saves.filter(({ id }) => id !== save));
  }

  /** Say so if the saves would not outlive this page. */
  warnIfFragile(): void {
    if (this.saves.length && !this.#stored) toast(t('book.waiting.fragile'), 'error');
  }
}
