import type { BookKey } from '../../book/api';
import type { MatchNames } from '../../generated/wire';
import { request } from '../../lib/transport';

/** `book` is a new one, or a file. With the key of the circle's own copy, it takes that copy's place. */
export function putBook(
  circle: string,
  key: BookKey,
  book: object,
  { people, date }: MatchNames,
): Promise<void> {
  const given = { circle, book: key.id, people: JSON.stringify(people), evening: date, body: book };
  return request('PUT /api/circles/{circle}/books/{book}', given, {
    headers: { 'Keeper-Code': key.code },
  });
}
