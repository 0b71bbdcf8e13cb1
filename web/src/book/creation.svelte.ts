/** Puts a new or imported book on the server and opens it. */

import { HttpError } from '../lib/transport';
import { navigate } from '../lib/router.svelte';
import { createBook, newKey } from './api';
import { markNew, shelve } from './my-books';

export class Creation {
  busy = $state(false);
  error = $state('');
  /** Undefined until the server asks for one. */
  password = $state<string>();
  #last: { book: object | string; key: ReturnType<typeof newKey> } | undefined;

  /** Trying the same book again uses the same key, in case it was only the answer that was lost. */
  async create(book: object): Promise<void> {
    const same = book instanceof Blob ? book : JSON.stringify(book);
    const key = this.#last?.book === same ? this.#last.key : newKey();
    this.#last = { book: same, key };
    [this.busy, this.error] = [true, ''];
    try {
      const imported = book instanceof Blob ? Date.now() : undefined;
      const state = await createBook(key, book, this.password ?? '');
      shelve(key.id, state, { code: key.code, writer: true, circle: null, imported });
      markNew(key.id, true);
      navigate(`#/book/${key.id}`, { replace: !(book instanceof Blob) });
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      if (error.body?.key === 'server.needs_password') this.password ??= '';
      this.error = error.message;
    } finally {
      this.busy = false;
    }
  }
}
