/** A book on the server. Its id, which is in the link, reads it; only its keeper code writes to it. */

import type { AddEntry, BookPreview, BookSave, BookState, EditEntry, Invite } from '../generated/wire';
import { request } from '../lib/transport';

const UNMISTAKABLE = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const PATIENCE_MS = 8000;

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

export function bookPath(id: string, rest = ''): string {
  return `/api/books/${encodeURIComponent(id)}${rest}`;
}

function signedBy({ code }: BookKey): Record<string, string> {
  return { 'Keeper-Code': encodeURIComponent(code) };
}

/** `book` is a new one, or a file that was exported. */
export function createBook(key: BookKey, book: object, password: string): Promise<BookState> {
  const headers = { ...signedBy(key), 'Server-Password': encodeURIComponent(password) };
  return request(bookPath(key.id), { method: 'PUT', body: book, headers });
}

/** Undefined if the book is still at the revision that is `known`. */
export function fetchBook(id: string, known = 0): Promise<BookState | undefined> {
  return request(bookPath(id, `?known=${known}`), { timeoutMs: PATIENCE_MS });
}

export function sendSave(key: BookKey, save: BookSave): Promise<BookState> {
  return request(bookPath(key.id, '/saves'), { body: save, headers: signedBy(key), timeoutMs: PATIENCE_MS });
}

export function isSaved(id: string, save: string): Promise<boolean> {
  return request(bookPath(id, `/saves/${save}`), { timeoutMs: PATIENCE_MS });
}

export function fetchPreview(key: BookKey, change: AddEntry | EditEntry): Promise<BookPreview> {
  return request(bookPath(key.id, '/preview'), {
    body: change,
    headers: signedBy(key),
    timeoutMs: PATIENCE_MS,
  });
}

export function checkKey(key: BookKey): Promise<void> {
  return request(bookPath(key.id, '/keeper'), { headers: signedBy(key) });
}

export function deleteBook(key: BookKey): Promise<void> {
  return request(bookPath(key.id), { method: 'DELETE', headers: signedBy(key) });
}

export function fetchLink(id: string): Promise<Invite> {
  return request(bookPath(id, '/link'));
}
