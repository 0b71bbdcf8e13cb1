/** The server that this site was built for, if any: where friends play, and where a book can be followed. */

import { language, t } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import { HttpError } from '../lib/transport/host';

const named = document.querySelector<HTMLMetaElement>('meta[name="server"]')?.content;
const SENT = 'books-sent';
const TIMEOUT_MS = 30_000;

/** Its address, ending in a slash. */
export const server = named ? new URL(named, location.href).href : undefined;

/** A book that has moved to a server. Its keeper code stays here, since another browser may open the link. */
export interface SentBook {
  id: string;
  code: string;
  title: string;
  server: string;
}

export const sentBooks = () => recall<SentBook[]>(SENT, []);

/** False if the browser keeps nothing. */
export function keepSent(book: SentBook): boolean {
  return remember(SENT, [book, ...sentBooks().filter(({ id }) => id !== book.id)]);
}

export function forgetSent(id: string): void {
  remember(
    SENT,
    sentBooks().filter((book) => book.id !== id),
  );
}

/** The server's page takes the code out of the address before it shows anything. */
export function keeperLink({ server, id, code }: SentBook): string {
  return `${server}#/book/${id}?keeper=${code}`;
}

/** Return once the server has stored the book. It is the one request that a server takes from this site. */
export async function putBook({ server, id, code }: SentBook, file: string, password: string): Promise<void> {
  const headers = {
    'Accept-Language': language(),
    'Keeper-Code': code,
    'Server-Password': encodeURIComponent(password),
  };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${server}api/books/${id}`, {
    method: 'PUT',
    headers,
    body: file,
    signal,
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  // A Wi-Fi login page says 200 to anything.
  if (response?.status === 201 && answer?.revision) return;
  throw new HttpError(answer?.error ?? t('phone.send.unreachable'), response?.status ?? 0, answer);
}
