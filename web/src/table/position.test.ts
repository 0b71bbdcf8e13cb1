/** The client folds events as the referee does, and takes as long over them as the server allows. */

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import type { Meld, Sighting } from '../generated/wire';
import { concealed, fold, pointsOf, type Piece, type TableSize } from './position';
import { showingMs } from './timing';

interface Player {
  concealed: number;
  melds: Meld[];
  river: string[];
  aside: string[];
  stake: number;
  marks: string[];
}

interface Hand {
  name: string;
  size: TableSize;
  viewer: number | null;
  steps: {
    event: Sighting;
    seconds: number;
    after: {
      hands: string[][];
      players: Player[];
      wall: number;
      centre: string[];
      turn: number;
      points: number[];
    };
  }[];
}

const hands: Hand[] = JSON.parse(
  execFileSync('python', ['-m', 'tests.support.client_fixtures'], {
    cwd: '..',
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  }),
);
const tiles = (pieces: Piece[]) => pieces.map(({ tile }) => tile);

test('the hands have every kind of event that moves a tile or a point', () => {
  const kinds = new Set(hands.flatMap(({ steps }) => steps.map(({ event }) => event.type)));
  const wanted =
    'staked broke dealt dealt_unseen drew drew_unseen discarded melded exposed turned offered extended';
  expect([...kinds]).toEqual(
    expect.arrayContaining(`${wanted} set_down released marked paid ended`.split(' ')),
  );
});

test.each(hands)('$name', ({ size, viewer, steps }) => {
  const events: Sighting[] = [];
  for (const { event, seconds, after } of steps) {
    events.push(event);
    const { players, wall, centre, turn, settlements, ended } = fold(size, events);
    const isOpen = (seat: number) => seat === viewer || !!ended;
    expect(showingMs(event)).toBeCloseTo(1000 * seconds);
    expect({
      players: players.map((player, seat) => ({
        hand: tiles(concealed(player)).sort(),
        melds: player.melds.map(({ meld }) => meld),
        river: tiles(player.river),
        aside: tiles(player.aside),
        stake: player.stake,
        // One's own seat is told of more marks than the table is.
        marks: player.marks
          .filter((mark) => seat !== viewer || after.players[seat].marks.includes(mark))
          .sort(),
      })),
      wall: wall.length,
      centre: tiles(centre),
      turn,
      points: after.points.map((_, seat) => pointsOf(settlements, seat)),
    }).toEqual({
      players: after.players.map(({ melds, river, aside, stake, marks }, seat) => ({
        hand: after.hands[seat].map((tile) => (isOpen(seat) ? tile : null)).sort(),
        ...{ melds, river, aside, stake, marks: marks.sort() },
      })),
      wall: after.wall,
      centre: after.centre,
      turn: after.turn,
      points: after.points,
    });
  }
});

test('of two tiles alike, the one that was picked leaves the hand', () => {
  const events: Sighting[] = [
    { type: 'dealt', seat: 0, tiles: ['1m', '1m', '2m'] },
    { type: 'discarded', seat: 0, tile: '1m', how: 'discard' },
  ];
  const thrown = (picked: number[]) => fold({ players: 2, tiles: 8 }, events, picked).players[0].river[0].id;
  expect([thrown([0]), thrown([1]), thrown([])]).toEqual([0, 1, 1]);
});
