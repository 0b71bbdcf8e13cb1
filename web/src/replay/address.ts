/** What the address of a replay says: where it stands, from whose seat, and whether its review is open. */

import { matchLink, matchReviewLink, replayLink } from '../members/links';
import type { OpenedRecord } from './record';

interface Sight {
  seat: number;
  /** How many of the record's events have happened. */
  at: number;
  allUp: boolean;
}

export function numberIn(query: URLSearchParams, name: string): number | null {
  const text = query.get(name) ?? '';
  return /^\d{1,9}$/.test(text) ? Number(text) : null;
}

export function sightOf({ table, facts, seat: own }: OpenedRecord, query: URLSearchParams): Sight {
  const member = numberIn(query, 'member');
  const seat =
    numberIn(query, 'seat') ?? (member === null ? own : table?.company.result.members.indexOf(member)) ?? 0;
  return {
    seat: seat >= 0 && seat < facts.players ? seat : 0,
    at: numberIn(query, 'at') ?? 0,
    allUp: query.has('up'),
  };
}

/** A file has no address: it never leaves the browser that opened it. */
export function addressOf({ table }: OpenedRecord, { seat, at, allUp }: Sight): string | null {
  return table ? `${replayLink(table.match, table.hand)}?seat=${seat}&at=${at}${allUp ? '&up' : ''}` : null;
}

/**
 * A hand of a match review, with its review open or at the first of some `mistakes`.
 * Each is "HAND.MOVE", and the address keeps the later ones for "Next mistake".
 */
export function fromMatchLink(match: string, hand: number, member: number, mistakes: string[] = []): string {
  const [first, ...later] = mistakes;
  const opening = first ? `retry=${first.split('.')[1]}&then=${later.join()}` : 'review=1';
  return `${replayLink(match, hand, member)}&${opening}&from=match`;
}

export function retryLink(match: string, hand: number, member: number, move: number): string {
  return `${replayLink(match, hand, member)}&retry=${move}`;
}

export function nextInMatch({ table }: OpenedRecord, query: URLSearchParams): string | null {
  const [later, member] = [query.get('then')?.match(/\d{1,9}\.\d{1,9}/g), numberIn(query, 'member')];
  return table && later && member !== null
    ? fromMatchLink(table.match, parseInt(later[0]), member, later)
    : null;
}

/** Where Back leads if the replay was the first page to be opened. */
export function wayBack({ table }: OpenedRecord, query: URLSearchParams): string | null {
  if (!table) return null;
  const member = numberIn(query, 'member');
  return query.get('from') === 'match' && member !== null
    ? matchReviewLink(table.match, member)
    : matchLink(table.match);
}
