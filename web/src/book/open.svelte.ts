/** A book while it is open: it follows the server, and sends each save until the server has it. */

import type { AddEntry, BookState, Cover, EditEntry } from '../generated/wire';
import { poll } from '../lib/poll';
import { HttpError } from '../lib/transport';
import type { BookEntry } from './draft';
import { checkKey, deleteBook, fetchBook, isSaved, newId, sendSave, type BookKey } from './api';
import { Outbox, type Waiting } from './outbox.svelte';
import { codeOf, lastSeen, shelve, unshelve } from './my-books';

const FOLLOW_MS = 2000;
/** An answer that comes within this is not worth a notice. */
const MOMENT_MS = 400;

/** Whether the same request may well succeed later. */
export function passing(error: unknown): boolean {
  return error instanceof HttpError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

export class OpenBook {
  readonly id: string;
  readonly outbox: Outbox;
  state = $state.raw<BookState>();
  key = $state.raw<BookKey>();
  /** Why the server is not being heard from, or will not show the book. */
  trouble = $state.raw<HttpError>();
  /** The first waiting save was refused, and holds up the rest until the keeper decides. */
  refusal = $state.raw<{ save: Waiting; error: HttpError }>();
  #sending = false;
  /** Until the server has been heard from, the state is one that an older release may have stored. */
  #heard = $state(false);
  /** The page was opened, or a save was made, only a moment ago. */
  #recent = $state(false);
  #moment?: ReturnType<typeof setTimeout>;

  constructor(id: string) {
    const code = codeOf(id);
    this.id = id;
    this.key = code ? { id, code } : undefined;
    this.outbox = new Outbox(id);
    this.state = lastSeen(id);
    this.#allowMoment();
  }

  /** Keep up for as long as the page is in view. Returns the function that stops. */
  follow(): () => void {
    return poll(async () => {
      // A line that hangs on a save may still answer a reading.
      void this.send();
      await this.#read();
      return !this.gone;
    }, FOLLOW_MS);
  }

  /** Each entry that has a save waiting, as it will then read. */
  get waiting(): BookEntry[] {
    const entries = this.outbox.saves.map(({ change }) => change.entry);
    return Object.values(Object.fromEntries(entries.map((entry) => [entry.id, entry])));
  }

  /** Saves are held up, so the table may not stand as the server last said. */
  get behind(): boolean {
    return this.outbox.saves.length > 0 && !!(this.trouble ?? this.refusal ?? !this.#recent);
  }

  /** The totals are known to be the whole story. */
  get final(): boolean {
    const misfit = this.state?.sheet.rows.some((row) => row.misfit);
    return !this.behind && !this.trouble && !misfit && (this.#heard || this.#recent);
  }

  get gone(): boolean {
    return this.trouble?.status === 404;
  }

  /** How many entries this phone knows of, its own unsent ones included. */
  get known(): number {
    const rows = this.state?.sheet.rows ?? [];
    return rows.length + this.waiting.filter(({ id }) => !rows.some(({ entry }) => entry.id === id)).length;
  }

  save(change: AddEntry | EditEntry): void {
    if (!this.behind) this.#allowMoment();
    this.outbox.update((saves) => [...saves, { id: newId(), change }]);
    void this.send().then(() => this.outbox.warnIfFragile());
  }

  /** `entry` in place of `was`. The server is told what was seen only if that came from the server. */
  edit(was: BookEntry, entry: BookEntry): void {
    const own = this.waiting.some(({ id }) => id === was.id);
    this.save({ type: 'edit', entry, was: own ? null : was });
  }

  /** Names are checked by the server, so they are sent at once and never wait. */
  async rename(was: Cover, cover: Cover): Promise<void> {
    this.#take(await sendSave(this.key!, { id: newId(), change: { type: 'cover', cover, was } }));
  }

  async keepWith(code: string): Promise<void> {
    const key = { id: this.id, code };
    await checkKey(key);
    this.key = key;
    if (this.state) shelve(this.id, this.state, code);
  }

  /** Off this browser's list and, for a keeper, off the server. */
  async remove(): Promise<void> {
    try {
      if (this.key) await deleteBook(this.key);
    } catch (error) {
      if ((error as HttpError).status !== 404) throw error;
    }
    this.outbox.update(() => []);
    unshelve(this.id);
  }

  /** Write the refused save whatever others have written, and the rows entered after it likewise. */
  insist(): void {
    const refused = this.refusal?.save.id;
    const written = this.state?.sheet.rows.map(({ entry }) => entry.id);
    this.#decide((saves) =>
      saves.map(({ id, change }) => {
        if (id === refused && written?.includes(change.entry.id))
          return { id, change: { type: 'edit', entry: change.entry } };
        if (change.type === 'add') return { id, change: { ...change, known: null } };
        return { id, change };
      }),
    );
  }

  /** Give up the refused save, and any later edits of its row. */
  discard(): void {
    const refused = this.refusal?.save.change.entry.id;
    this.#decide((saves) => saves.filter(({ change }) => change.entry.id !== refused));
  }

  async send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    this.outbox.refresh();
    if (this.refusal?.save.id !== this.outbox.saves[0]?.id) this.refusal = undefined;
    while (this.key && this.outbox.saves.length && !this.refusal) {
      const [save] = this.outbox.saves;
      try {
        this.#take(await sendSave(this.key, save));
        this.outbox.remove(save.id);
      } catch (error) {
        await this.#failed(save, error as HttpError);
        break;
      }
    }
    this.#sending = false;
  }

  #allowMoment(): void {
    clearTimeout(this.#moment);
    this.#recent = true;
    this.#moment = setTimeout(() => (this.#recent = false), MOMENT_MS);
  }

  #decide(change: (saves: Waiting[]) => Waiting[]): void {
    this.outbox.update(change);
    this.refusal = undefined;
    void this.send();
  }

  async #failed(save: Waiting, error: HttpError): Promise<void> {
    if (!this.outbox.saves.some(({ id }) => id === save.id)) return; // It was found to be written meanwhile.
    if (passing(error) || error.status === 404) {
      this.trouble = error;
    } else {
      // The keeper can only decide with the other phone's rows in view.
      await this.#read();
      this.refusal = { save, error };
    }
  }

  async #read(): Promise<void> {
    try {
      // A save may be in the book though its answer never came, and then the totals hold it.
      const [sent] = this.outbox.saves;
      const written = sent && !this.refusal && (await isSaved(this.id, sent.id));
      const asked = this.state;
      const state = await fetchBook(this.id, this.#heard ? asked?.revision : 0);
      if (written) this.outbox.remove(sent.id);
      // A server that can be read but not written is still in trouble.
      if (!this.outbox.saves.length || this.refusal) this.trouble = undefined;
      if (state && this.state === asked) this.#show(state);
    } catch (error) {
      this.trouble = error as HttpError;
    }
  }

  #take(state: BookState): void {
    this.trouble = undefined;
    if (!this.#heard || state.revision >= this.state!.revision) this.#show(state);
  }

  #show(state: BookState): void {
    this.state = state;
    this.#heard = true;
    shelve(this.id, state);
  }
}
