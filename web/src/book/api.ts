/** A book on the server. Its id, which is in the link, reads it; its keeper code, or its circle, says who writes. */

import type {
  AddEntry,
  BookAccess,
  BookPreview,
  BookSave,
  BookState,
  EditEntry,
  Invite,
} from '../generated/wire';
import { request, type RequestOptions } from '../lib/transport';

const UNMISTAKABLE = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
/** For requests that are tried again by themselves. */
const BRIEFLY = { timeoutMs: 8000 };

export interface BookKey {
  id: string;
  code: string;
}

/** Ids are made here, before anything is sent, so that sending twice cannot make two of anything. */
export function newId(length = 12): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => UNMISTAKABLE[draw % UNMISTAKABLE.length]).join('');
}

export function newKey(): BookKey {
  return { id: newId(20), code: [newId(4), newId(4), newId(4)].join('-') };
}

export function signedBy({ code }: BookKey): RequestOptions {
  return { headers: { 'Keeper-Code': encodeURIComponent(code) } };
}

/** `book` is a new one, or a file that was exported. */
export function createBook(key: BookKey, book: object, password: string): Promise<BookState> {
  const headers = { ...signedBy(key).headers, 'Server-Password': encodeURIComponent(password) };
  return request('PUT /api/books/{book}', { book: key.id, body: book }, { headers });
}

export async function fetchBook(id: string): Promise<BookState> {
  return (await request('GET /api/books/{book}', { book: id }, BRIEFLY))!;
}

/** Where each book is, and whether this browser may write in it. Those that it cannot read are left out. */
export function fetchAccess(books: { id: string; code?: string }[]): Promise<BookAccess[]> {
  const keys = books.map(({ id, code = '' }) => ({ id, code }));
  return request('POST /api/books/mine', { body: { keys } }, BRIEFLY);
}

export function sendSave(key: BookKey, { id, change }: BookSave): Promise<BookState> {
  return request(
    'POST /api/books/{book}/saves',
    { book: key.id, body: { id, change } },
    { ...signedBy(key), ...BRIEFLY },
  );
}

export function isSaved(id: string, save: string): Promise<boolean> {
  return request('GET /api/books/{book}/saves/{save}', { book: id, save }, BRIEFLY);
}

export function fetchPreview(key: BookKey, change: AddEntry | EditEntry): Promise<BookPreview> {
  return request(
    'POST /api/books/{book}/preview',
    { book: key.id, body: change },
    { ...signedBy(key), ...BRIEFLY },
  );
}

export function checkKey(key: BookKey): Promise<void> {
  return request('GET /api/books/{book}/keeper', { book: key.id }, signedBy(key));
}

export function deleteBook(key: BookKey): Promise<void> {
  return request('DELETE /api/books/{book}', { book: key.id }, signedBy(key));
}

export function fetchLink(id: string): Promise<Invite> {
  return request('GET /api/books/{book}/link', { book: id });
}
