/** A book while it is open: it follows the server, and sends each save until the server has it. */

import type { AddEntry, BookState, Cover, EditEntry, RoomCircle } from '../generated/wire';
import { poll } from '../lib/poll';
import { HttpError } from '../lib/transport';
import type { BookEntry } from './draft';
import { checkKey, deleteBook, fetchAccess, fetchBook, isSaved, newId, sendSave, type BookKey } from './api';
import { Outbox, type Waiting } from './outbox.svelte';
import { amend, dropCopy, lastSeen, shelve, shelved, unshelve } from './my-books';
import { endOfItsHand, rivalOf } from './rivals';

const FOLLOW_MS = 2000;
/** An answer that comes within this is not worth a notice. */
const MOMENT_MS = 400;
/** How finely the age of a copy is kept. */
const MINUTE_MS = 60_000;

/** Whether the same request may well succeed later. */
export function passing(error: unknown): boolean {
  return error instanceof HttpError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

export class OpenBook {
  readonly id: string;
  readonly outbox: Outbox;
  state = $state.raw<BookState>();
  /** Undefined unless this browser may write. A circle's book needs no code. */
  key = $state.raw<BookKey>();
  circle = $state.raw<RoomCircle | null>();
  /** When the host last confirmed `state`. */
  seen = $state<number>();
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
    const { code = '', writer = !!code, circle, seen } = shelved(id);
    this.id = id;
    [this.circle, this.seen] = [circle, seen];
    this.key = writer ? { id, code } : undefined;
    this.outbox = new Outbox(id);
    // One who has been removed from a circle must not glimpse its book.
    if (circle === null) this.state = lastSeen(id);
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

  /** The ids of the entries that this phone knows of, its own unsent ones included. */
  get known(): string[] {
    const written = this.state?.sheet.rows.map(({ entry }) => entry.id) ?? [];
    return [...written, ...this.waiting.map(({ id }) => id).filter((id) => !written.includes(id))];
  }

  /** The entries whose saves are held up. */
  get held(): BookEntry[] {
    return this.behind ? this.waiting : [];
  }

  /** The 散场 that ends the book, if nothing has been played since. */
  get ending(): BookEntry | undefined {
    const entries = [...this.waiting, ...(this.state?.sheet.rows.map(({ entry }) => entry) ?? [])];
    const latest = (id: string) => entries.find((entry) => entry.id === id)!;
    const id = this.known.reverse().find((id) => !latest(id).struck);
    const last = id ? latest(id) : undefined;
    return last?.type === 'end' ? last : undefined;
  }

  /** Whether taking it off the list deletes it. A circle keeps a book that has points. */
  get deletable(): boolean {
    return !!this.key && !(this.circle && this.state?.sheet.rows.some((row) => row.points.some(Boolean)));
  }

  save(change: AddEntry | EditEntry, seen?: string[]): void {
    if (!this.behind) this.#allowMoment();
    this.outbox.update((saves) => [...saves, { id: newId(), change, seen }]);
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
    if (this.state) shelve(this.id, this.state, { code, writer: true });
  }

  /** Off this browser's list and, for a keeper, off the server. */
  async remove(): Promise<void> {
    try {
      if (this.deletable) await deleteBook(this.key!);
    } catch (error) {
      if ((error as HttpError).status !== 404) throw error;
    }
    this.outbox.update(() => []);
    unshelve(this.id);
  }

  /** Write the refused save, whatever others have written so far. Each later row is judged by itself. */
  insist(): void {
    const refused = this.refusal?.save.id;
    const written = this.state?.sheet.rows.map(({ entry }) => entry.id) ?? [];
    this.#decide((saves) =>
      saves.map((save) => {
        const { id, change } = save;
        if (id !== refused) return save;
        if (written.includes(change.entry.id)) return { id, change: { type: 'edit', entry: change.entry } };
        return { id, change, seen: written };
      }),
    );
  }

  /** Give up the refused save, and any later edits of its row. The row that it repeats is now known. */
  discard(): void {
    const { save } = this.refusal!;
    const same = save.change.type === 'add' && this.state && rivalOf(save, this.state.sheet);
    this.#decide((saves) =>
      saves
        .filter(({ change }) => change.entry.id !== save.change.entry.id)
        .map(({ id, change, seen }) =>
          // Its count included the row that is given up, so the host is made to ask again.
          change.type === 'add'
            ? { id, change: { ...change, known: 0 }, seen: seen && same ? [...seen, same.id] : seen }
            : { id, change },
        ),
    );
  }

  async send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    this.outbox.refresh();
    if (this.refusal?.save.id !== this.outbox.saves[0]?.id) this.refusal = undefined;
    while (this.outbox.saves.length && !this.refusal) {
      const [save] = this.outbox.saves;
      try {
        this.#take(await sendSave(this.key ?? { id: this.id, code: '' }, save));
        this.outbox.remove(save.id);
      } catch (error) {
        if (!(await this.#recovered(save, error as HttpError))) break;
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

  /** Deal with a save that failed. True if sending can go on at once. */
  async #recovered(save: Waiting, error: HttpError): Promise<boolean> {
    if (!this.outbox.saves.some(({ id }) => id === save.id)) return true; // It was found to be written meanwhile.
    if (passing(error) || error.status === 404) {
      this.#fail(error);
      return false;
    }
    // Neither this phone nor its keeper can decide without the other phone's rows in view.
    if (!(await this.#read())) return false;
    const { sheet } = this.state!;
    if (save.change.type !== 'add' || error.body.key !== 'scorebook.conflict.added' || rivalOf(save, sheet)) {
      this.refusal = { save, error };
      return false;
    }
    const before = save.change.before ?? endOfItsHand(save, sheet);
    const change = { ...save.change, before, known: sheet.rows.length };
    this.outbox.update((saves) => saves.map((one) => (one.id === save.id ? { ...one, change } : one)));
    return change.known !== save.change.known;
  }

  /** Catch up with the host. False if it did not answer, or refused. */
  async #read(): Promise<boolean> {
    try {
      // A save may be in the book though its answer never came, and then the totals hold it.
      const [sent] = this.outbox.saves;
      const written = sent && !this.refusal && (await isSaved(this.id, sent.id));
      const { id, state: asked, key } = this;
      const code = key?.code ?? shelved(id).code ?? '';
      const [access] = await fetchAccess([{ id, code }]);
      // Without access, fetching the book brings the reason.
      const same = this.#heard && access && access.revision === asked?.revision;
      const state = same ? undefined : await fetchBook(id);
      if (written) this.outbox.remove(sent.id);
      // A server that can be read but not written is still in trouble.
      if (!this.outbox.saves.length || this.refusal) this.trouble = undefined;
      if (access) this.circle = access.circle;
      if (access && this.key === key && access.writer !== !!key) this.key = key ? undefined : { id, code };
      if (state && this.state === asked) this.#show(state);
      else if (Date.now() - (this.seen ?? 0) > MINUTE_MS) amend(id, { seen: (this.seen = Date.now()) });
      return !!this.state;
    } catch (error) {
      this.#fail(error as HttpError);
      return false;
    }
  }

  #fail(error: HttpError): void {
    this.trouble = error;
    if (passing(error)) this.state ??= lastSeen(this.id);
    else if (error.status === 403 || error.status === 404) {
      dropCopy(this.id);
      // The page of a deleted book goes on showing how it last stood, unless it was a circle's.
      if (error.status === 403 || this.circle !== null) [this.state, this.#heard] = [undefined, false];
    }
  }

  #take(state: BookState): void {
    this.trouble = undefined;
    if (!this.#heard || state.revision >= this.state!.revision) this.#show(state);
  }

  #show(state: BookState): void {
    this.state = state;
    [this.#heard, this.seen] = [true, Date.now()];
    shelve(this.id, state, { circle: this.circle, writer: !!this.key });
  }
}
