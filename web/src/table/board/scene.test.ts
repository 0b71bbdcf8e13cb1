/** The sizes of the tiles that matter. That nothing overlaps is for the browser tests to see. */

import { expect, test } from 'vitest';
import type { Sighting } from '../../generated/wire';
import { fold } from '../position';
import { FACE_TALL } from './camera';
import { planFor } from './plan';
import { capacityFor, planMiddle } from './rivers';
import { arrange, type Sprite } from './scene';
import { buildWalls, fitsOneSide } from './walls';

/** Everyone else has a chow and a pung, and a tile has just been discarded. */
const events: Sighting[] = [
  {
    type: 'dealt',
    seat: 0,
    tiles: [...'123456789'].map((rank) => `${rank}m`).concat('1p', '2p', '3p', '4p'),
  },
  ...[1, 2, 3].flatMap((seat): Sighting[] => [
    { type: 'dealt_unseen', seat, count: 13 },
    { type: 'melded', seat, meld: { kind: 'chow', tile: '1s' } },
    { type: 'melded', seat, meld: { kind: 'pung', tile: `${seat + 4}p` } },
  ]),
  { type: 'drew_unseen', seat: 3, how: 'self_draw', replacement: null },
  { type: 'discarded', seat: 3, tile: '9s', how: 'discard' },
];

/** The width of a face of the same area that is seen squarely. */
function faceWidth({ block: { across, down } }: Sprite): number {
  return Math.sqrt(Math.abs(across.x * down.y - across.y * down.x) / FACE_TALL);
}

function smallest(width: number, height: number, large: boolean, players: number, events: Sighting[]) {
  const drawn = events.filter(({ type }) => type === 'drew_unseen').length;
  const stacks = drawn + 13 * players > 108 ? [17, 17, 17, 17] : [14, 13, 14, 13];
  const position = fold({ players, tiles: 4 * (stacks[0] + stacks[1]) }, events);
  const plan = planFor({
    width,
    height,
    players,
    large,
    oneRow: false,
    corners: [40, 80],
    banners: 0,
    aside: false,
  });
  const middle = planMiddle(
    plan,
    capacityFor(position.players[0].river.length),
    fitsOneSide(position.wall.length, stacks),
  );
  const bricks = buildWalls(plan, stacks, 'bottom');
  const { sprites } = arrange(position, { plan, middle, bricks }, 0, [0]);
  const least = (zone: Sprite['zone']) =>
    Math.min(...sprites.filter((it) => it.zone === zone).map(faceWidth));
  return { hand: least('hand'), stage: least('stage'), meld: least('meld'), river: least('river') };
}

/** By players, screen and 大字: the least width of a discard's face, for rivers of so many tiles. */
const LEGIBLE: [number, number, number, boolean, Record<number, number>][] = [
  [4, 390, 664, false, { 10: 24, 14: 22.5, 18: 22, 21: 18 }],
  [4, 390, 664, true, { 10: 23, 14: 21.5, 18: 20, 21: 16.5 }],
  [4, 390, 844, false, { 10: 24, 14: 24, 18: 22, 21: 18 }],
  [4, 390, 844, true, { 10: 24, 14: 24, 18: 20, 21: 16.5 }],
  [4, 844, 340, false, { 10: 25.5, 14: 25.5, 18: 22, 21: 19 }],
  [4, 844, 340, true, { 10: 20.5, 14: 20.5, 18: 16.5, 21: 16.5 }],
  [4, 1020, 800, false, { 10: 36, 14: 36, 18: 36, 21: 36 }],
  [4, 1020, 800, true, { 10: 36, 14: 36, 18: 32, 21: 30 }],
  [4, 320, 568, false, { 10: 19.5, 14: 18, 18: 16, 21: 13 }],
  [4, 320, 568, true, { 10: 16.5, 14: 16, 18: 12, 21: 11 }],
  [4, 568, 320, false, { 10: 17, 14: 16.5, 18: 15, 21: 15 }],
  [4, 568, 320, true, { 10: 20.5, 14: 15.5, 18: 12, 21: 11.5 }],
  [3, 390, 664, false, { 6: 24, 14: 24, 23: 22.5 }],
  [3, 390, 664, true, { 6: 24, 14: 24, 23: 21.5 }],
  [3, 390, 844, false, { 6: 24, 14: 24, 23: 24 }],
  [3, 390, 844, true, { 6: 24, 14: 24, 23: 24 }],
  [3, 844, 340, false, { 6: 25.5, 14: 25.5, 23: 25.5 }],
  [3, 844, 340, true, { 6: 24.5, 14: 20, 23: 18.5 }],
  [3, 1020, 800, false, { 6: 36, 14: 36, 23: 36 }],
  [3, 1020, 800, true, { 6: 36, 14: 36, 23: 30.5 }],
  [3, 320, 568, false, { 6: 19.5, 14: 19.5, 23: 18 }],
  [3, 320, 568, true, { 6: 19.5, 14: 19.5, 23: 16.5 }],
  [3, 568, 320, false, { 6: 17, 14: 17, 23: 17 }],
  [3, 568, 320, true, { 6: 20.5, 14: 20.5, 23: 15.5 }],
  [2, 390, 664, false, { 6: 24, 20: 24, 41: 18 }],
  [2, 390, 664, true, { 6: 23, 20: 23, 41: 18 }],
  [2, 390, 844, false, { 6: 24, 20: 24, 41: 18 }],
  [2, 390, 844, true, { 6: 24, 20: 24, 41: 18 }],
  [2, 844, 340, false, { 6: 25.5, 20: 25.5, 41: 25.5 }],
  [2, 844, 340, true, { 6: 24.5, 20: 24.5, 41: 24.5 }],
  [2, 1020, 800, false, { 6: 36, 20: 36, 41: 36 }],
  [2, 1020, 800, true, { 6: 36, 20: 36, 41: 30 }],
  [2, 320, 568, false, { 6: 19.5, 20: 19.5, 41: 14.5 }],
  [2, 320, 568, true, { 6: 16.5, 20: 16.5, 41: 14.5 }],
  [2, 568, 320, false, { 6: 17, 20: 17, 41: 17 }],
  [2, 568, 320, true, { 6: 20.5, 20: 20.5, 41: 20.5 }],
];

test.each(LEGIBLE)(
  'with %i players at %i×%i, 大字 %s, discards stay legible',
  (players, width, height, large, least) => {
    for (const [count, size] of Object.entries(least)) {
      const turns = Array.from({ length: Number(count) * players }, (_, turn): Sighting[] => [
        { type: 'drew_unseen', seat: turn % players, how: 'self_draw', replacement: null },
        { type: 'discarded', seat: turn % players, tile: '1m', how: 'discard' },
      ]);
      const dealt = Array.from({ length: players }, (_, seat): Sighting => ({
        type: 'dealt_unseen',
        seat,
        count: 13,
      }));
      const { river } = smallest(width, height, large, players, [...dealt, ...turns.flat()]);
      expect
        .soft(river, `${players} ${width}×${height} ${large} rivers of ${count}`)
        .toBeGreaterThanOrEqual(size);
    }
  },
);

test.each([
  [390, 844],
  [1020, 800],
])('at %i×%i the near wall has room of its own', (width, height) => {
  const screen = { width, height, players: 4, oneRow: false, banners: 0, aside: false };
  for (const large of [false, true]) {
    const { nearWallFoot, strip } = planFor({ ...screen, large, corners: [40, 80] });
    expect(nearWallFoot).toBeLessThanOrEqual(strip.y);
  }
});

test.each([
  [320, 568],
  [360, 600],
  [390, 664],
  [568, 320],
  [640, 300],
  [667, 331],
  [844, 340],
  [1020, 800],
])('at %i×%i, 大字 enlarges the hand, the tile in play and the melds of others', (width, height) => {
  const [usual, large] = [false, true].map((large) => smallest(width, height, large, 4, events));
  expect(large.hand).toBeGreaterThan(1.07 * usual.hand);
  expect(large.stage).toBeGreaterThan(1.07 * usual.stage);
  expect(large.meld).toBeGreaterThan(usual.meld);
  expect(usual.meld).toBeGreaterThanOrEqual(20);
});
