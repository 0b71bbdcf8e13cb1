/** The sizes of the tiles that matter. That nothing overlaps is for the browser tests to see. */

import { expect, test } from 'vitest';
import type { Sighting } from '../../generated/wire';
import { fold } from '../position';
import { arrange, planFor, type Sprite } from './scene';

const FACTS = { players: 4, tiles: 108, sides: [14, 13, 14, 13], wild: null, reserve: 0, family: 'changsha' };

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

function widths(width: number, height: number, large: boolean) {
  const plan = planFor({ width, height, players: 4, large, oneRow: false, corner: 80 });
  const { sprites } = arrange(fold(FACTS, events), FACTS, plan, 0, [0]);
  const least = (zone: Sprite['zone']) =>
    Math.min(...sprites.filter((sprite) => sprite.zone === zone).map((sprite) => sprite.width));
  return { hand: least('hand'), stage: least('stage'), meld: least('meld') };
}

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
  const [usual, large] = [widths(width, height, false), widths(width, height, true)];
  expect(large.hand).toBeGreaterThan(1.07 * usual.hand);
  expect(large.stage).toBeGreaterThan(1.07 * usual.stage);
  expect(large.meld).toBeGreaterThan(usual.meld);
  expect(usual.meld).toBeGreaterThanOrEqual(20);
});
