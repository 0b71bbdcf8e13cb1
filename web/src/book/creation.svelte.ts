/** Puts a new or imported book on the server and opens it. */
import { t } from '../lib/i18n.svelte';
import { navigate } from '../lib/router.svelte';
import { Task } from '../lib/task.svelte';
import type { HttpError } from '../lib/transport';
import { createBook, newKey, type BookKey } from './api';
import { markNew, shelve } from './my-books';

const LARGEST_FILE_MB = 4;

export class Creation extends Task {
  /** Undefined until the server asks for one. */
  password = $state<string>();
  #last?: { book: object | string; key: BookKey };

  /** Trying the same book again uses the same key, in case it was only the answer that was lost. */
  create(book: object): Promise<void> {
    return this.run(async () => {
      const isFile = book instanceof Blob;
      if (isFile && book.size > LARGEST_FILE_MB * 2 ** 20)
        throw new Error(t('scorebook.file.too_large', { most: LARGEST_FILE_MB }));
      const same = isFile ? book : JSON.stringify(book);
      const key = this.#last?.book === same ? this.#last.key : newKey();
      this.#last = { book: same, key };
      const state = await createBook(key, book, this.password ?? '').catch((error: HttpError) => {
        if (error.body.key === 'server.needs_password') this.password ??= '';
        throw error;
      });
      shelve(key.id, state, {
        code: key.code,
        writer: true,
        circle: null,
        imported: isFile ? Date.now() : undefined,
      });
      markNew(key.id, true);
      navigate(`#/book/${key.id}`, { replace: !isFile });
    });
  }
}
