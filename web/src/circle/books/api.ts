import type { MatchNames } from '../../generated/wire';
import { request } from '../../lib/transport';

/** Add a new book or a file. With the id and revision of the circle's own copy, it takes that copy's place. */
export function putBook(
  circle: string,
  id: string,
  book: object,
  names: MatchNames,
  over = 0,
): Promise<void> {
  const given = {
    circle,
    book: id,
    people: JSON.stringify(names.people),
    evening: names.date,
    over,
    body: book,
  };
  return request('PUT /api/circles/{circle}/books/{book}', given);
}
