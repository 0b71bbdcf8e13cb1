import type { BookKey } from '../../book/api';
import type { MatchNames } from '../../generated/wire';
import { request } from '../../lib/transport';
import { circlePath } from '../api';
import { queryOf } from '../source';

export function filedPath(circle: string, book: string, rest = ''): string {
  return circlePath(circle, `/books/${encodeURIComponent(book)}${rest}`);
}

/** `book` is a new one, or a file. With the key of the circle's own copy, it takes that copy's place. */
export function putBook(
  circle: string,
  key: BookKey,
  book: object,
  { people, date }: MatchNames,
): Promise<void> {
  const query = queryOf({ people: JSON.stringify(people), evening: date });
  return request(filedPath(circle, key.id, query), {
    method: 'PUT',
    body: book,
    headers: { 'Keeper-Code': key.code },
  });
}
