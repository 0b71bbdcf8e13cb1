import { expect, test, vi } from 'vitest';
import type { Sighting } from '../generated/wire';
import { fold } from '../table/position';
import { addressOf, questionOf, studyAt, studyOf } from './study';

vi.mock('../lib/transport', () => ({}));

const rules = { preset: 'changsha', options: { birds: 4 } };
const tiles = '1m 2m 3m 4m 5m 6m 7p 8p 9p 2s 2s 3s 4s'.split(' ');
const EVENTS = [
  { type: 'staked', seat: 0, points: 2 },
  ...[0, 1, 2].map((seat) => ({ type: 'dealt_unseen', seat, count: 13 })),
  { type: 'dealt', seat: 3, tiles },
  { type: 'drew_unseen', seat: 0 },
  { type: 'discarded', seat: 0, tile: '9s' },
  { type: 'melded', seat: 1, meld: { kind: 'pung', tile: '9s', source: 0, claimed: '9s' } },
  { type: 'discarded', seat: 1, tile: '5s' },
  { type: 'drew_unseen', seat: 2 },
] as Sighting[];
const after = (events: number) =>
  studyOf(fold({ players: 4, tiles: 108 }, EVENTS.slice(0, events)), 3, rules, 0);
const read = (address: string) => studyAt(new URLSearchParams(address.split('?')[1]));

test('a discard that has just been made is the tile in play, and afterwards lies in its river', () => {
  expect(questionOf(after(9), 4)).toMatchObject({
    hand: '123456m789p2234s',
    win: '5s',
    winner: 3,
    from: 1,
    wall: 55,
    piao: [2, 0, 0, 0],
    seats: [{ seat: 3 }, { seat: 0, river: '' }, { seat: 1, river: '', melds: ['pung 999s'] }, { seat: 2 }],
  });
  expect(questionOf(after(10), 4)).toMatchObject({ win: '', seats: [{}, {}, { river: '5s' }, {}] });
});

test('the address holds it all, and one that was cut says so', () => {
  const study = after(9);
  Object.assign(study.sides[3], { locked: true, aside: 2, river: ['7z', '1m'] });
  expect(read(addressOf(study))).toEqual({ study, whole: true });
  expect(read(addressOf(study).replace('pung+9s', 'pung+9')).whole).toBe(false);
});

test('a hand that is being played on comes back from its address', () => {
  for (const choices of [[], [0], [12, 0, 3]]) {
    const study = { ...after(9), play: { seed: 0, choices } };
    expect(read(addressOf(study))).toEqual({ study, whole: true });
  }
});
