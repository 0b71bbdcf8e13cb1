/** Where results come from: a circle, or the seats that this browser has held outside any. */

import type { CircleStandings, GameList, PersonResults, ListedGame, Selection } from '../generated/wire';
import { tonight } from '../lib/evening';
import { request } from '../lib/transport';
import { keepParts } from '../match/mine';
import { allKeys } from '../members/keys';
import { circleLink, matchLink, withQuery } from '../members/links';
import type { OpenCircle } from './open.svelte';

const MOST_KEYS = 5000;

export interface Source {
  circle?: OpenCircle;
  /** One's own row. */
  you: string;
  tonight: string;
  /** Where Back leads from the first page to be opened. */
  home: string;
  /** Within an effect, these are asked again when the results change. */
  games(selection: Selection): Promise<GameList>;
  person(selection: Selection): Promise<PersonResults>;
  link(page: 'person' | 'games', selection: Selection): string;
}

export interface CircleSource extends Source {
  standings(selection: Selection): Promise<CircleStandings>;
}

export function selectionIn(query: URLSearchParams): Selection {
  const [period, family, row, against, having] = ['period', 'family', 'row', 'against', 'having'].map(
    (name) => query.get(name) ?? undefined,
  );
  return {
    period,
    family,
    row,
    against,
    having: having as Selection['having'],
    left_out: query.has('left_out') || undefined,
  };
}

/** `stamp` reads the circle's, and nothing else of it. */
export function circleSource(circle: OpenCircle, stamp: () => unknown): CircleSource {
  const link = () => circle.state?.link ?? circle.id;
  return {
    circle,
    get you() {
      return `p${circle.state?.you}`;
    },
    get tonight() {
      return circle.state?.tonight ?? '';
    },
    get home() {
      return circleLink(link());
    },
    games: (body) => (stamp(), request('POST /api/circles/{circle}/games', { circle: circle.id, body })),
    person: (body) => (stamp(), request('POST /api/circles/{circle}/person', { circle: circle.id, body })),
    standings: (body) => (
      stamp(),
      request('POST /api/circles/{circle}/standings', { circle: circle.id, body })
    ),
    link: (page, selection) => withQuery(circleLink(link(), `/${page}`), selection),
  };
}

export function ownSource(): Source {
  const offset = -new Date().getTimezoneOffset();
  const keys = allKeys()
    .slice(0, MOST_KEYS)
    .map(({ code, secret }) => ({ code, secret }));
  return {
    you: 'p0',
    tonight: tonight(),
    home: '#/circles',
    games: (selection) => request('POST /api/own/games', { body: { selection, keys, offset } }),
    person: (selection) => request('POST /api/own/person', { body: { selection, keys, offset } }),
    link: (page, selection) => withQuery(`#/me/${page}`, selection),
  };
}

export function gameLink(home: string, { kind, id }: Pick<ListedGame, 'kind' | 'id'>): string {
  return kind === 'book' ? `${home}/book/${id}` : matchLink(id);
}

/** So that a match's page knows who this browser was in it, even if it was played on another. */
export function noteParts(games: ListedGame[], you: string): void {
  const own = games.filter(({ kind }) => kind === 'match');
  keepParts(
    own.flatMap(({ id, scores }) =>
      scores.filter(({ who }) => who.key === you).map(({ member }): [string, number] => [id, member]),
    ),
  );
}
