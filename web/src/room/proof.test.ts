/** The page's wall check passes every honest hand, and no hand whose tiles came from the wrong place. */

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import type { Sighting } from '../generated/wire';
import { breakPoint, judge, type WallFacts } from './proof';
import { readWall, shuffledText } from './shuffle';

interface Hand {
  text: string;
  commitment: string;
  facts: WallFacts;
  events: Sighting[];
}

interface Fixtures {
  honest: Hand[];
  rigged: Record<string, Hand>;
  breaks: [sides: number[], total: number, place: number][];
  shuffled: { text: string; shares: (string | null)[] }[];
}

const { honest, rigged, breaks, shuffled }: Fixtures = JSON.parse(
  execFileSync('python', ['-m', 'tests.support.wall_fixtures'], {
    cwd: '..',
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  }),
);

const verdict = ({ text, commitment, events, facts }: Hand) => judge(text, commitment, events, facts);
const tilesOf = ({ text }: Hand) => text.split(':')[1].match(/../g)!;

/** The first hand that has such an event, cut off after it, with that event replaced. */
function forged<T extends Sighting['type']>(
  type: T,
  forge: (event: Extract<Sighting, { type: T }>) => Sighting[] | false,
): Hand {
  for (const hand of honest) {
    for (const [place, event] of hand.events.entries()) {
      const forgery = event.type === type && forge(event as Extract<Sighting, { type: T }>);
      if (forgery) return { ...hand, events: [...hand.events.slice(0, place), ...forgery] };
    }
  }
  throw new Error(`no hand has a fitting ${type}`);
}

test('the honest hands have every size of wall and every use of the dice', () => {
  const events = honest.flatMap((hand) => hand.events);
  expect(honest.map((hand) => tilesOf(hand).length)).toEqual(expect.arrayContaining([72, 108, 136]));
  expect(events.flatMap((event) => (event.type === 'rolled' ? [event.purpose] : []))).toEqual(
    expect.arrayContaining(['deal', 'kong', 'birds']),
  );
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['turned', 'extended', 'set_down']));
});

test('the break is where the referee puts it', () => {
  expect(breaks.map(([sides, total]) => [sides, total, breakPoint(sides, total)])).toEqual(breaks);
});

test('the shuffle is the server’s, for the tiles of every game', () => {
  const again = shuffled.map(({ text, shares }) => shuffledText(readWall(text).tiles, 'salt', shares));
  expect(again).toEqual(shuffled.map(({ text }) => text));
});

test('an honest hand passes', () => {
  const failed = honest.flatMap((hand, number) =>
    verdict(hand).sealed && verdict(hand).followed ? [] : [number],
  );
  expect(failed).toEqual([]);
});

test.each(Object.keys(rigged))('a hand with its %s moved is sealed but not followed', (name) => {
  expect(verdict(rigged[name])).toMatchObject({ sealed: true, followed: false });
});

test.each<[string, () => Hand]>([
  [
    'an ordinary draw from elsewhere',
    () => forged('drew_unseen', (draw) => draw.replacement === null && [{ ...draw, replacement: 3 }]),
  ],
  [
    'a replacement from the head',
    () => forged('drew_unseen', (draw) => !!draw.replacement && [{ ...draw, replacement: null }]),
  ],
  [
    'a replacement from further in',
    () =>
      forged('drew_unseen', (draw) => !!draw.replacement && [{ ...draw, replacement: draw.replacement - 1 }]),
  ],
  [
    'other dice',
    () => forged('rolled', (roll) => [{ ...roll, dice: [(roll.dice[0] % 6) + 1, roll.dice[1]] }]),
  ],
  [
    'another bird',
    () =>
      forged('paid', ({ type, settlement }) => {
        const [bird, ...rest] = settlement.pointers;
        return (
          !!bird?.tile && [
            {
              type,
              settlement: {
                ...settlement,
                pointers: [{ ...bird, tile: bird.tile === '1m' ? '2m' : '1m' }, ...rest],
              },
            },
          ]
        );
      }),
  ],
  [
    'a discard that the wall never gave its player',
    () => forged('discarded', (discard) => [{ ...discard, tile: '1z' }]),
  ],
  [
    'a last hand that the wall gave to another player',
    () => forged('ended', (end) => [{ ...end, hands: [...end.hands].reverse() }]),
  ],
  [
    'a fifth copy',
    () => ({
      ...honest[0],
      text: honest[0].text.replace(/:(..)/, (_, tile) => (tile === '1m' ? ':2m' : ':1m')),
      events: honest[0].events.slice(
        0,
        honest[0].events.findIndex(({ type }) => type === 'dealt'),
      ),
    }),
  ],
])('%s is noticed', (_, hand) => {
  expect(verdict(hand()).followed).toBe(false);
});
