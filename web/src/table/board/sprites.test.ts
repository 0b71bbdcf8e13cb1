import { expect, test } from 'vitest';
import { fewAtOnce, type Sprite } from './sprites';

const row = (...states: [Sprite['zone'], string | null][]) =>
  states.map(([zone, tile], id) => ({ id, zone, tile, seat: 0, order: -id, block: {} }) as Sprite);

test('tiles that must be built come a few at a time in their order, and those that only move come at once', () => {
  const shown = row(['wall', null], ['wall', null], ['rack', null], ['hand', '1m']);
  const wanted = row(['hand', '2m'], ['rack', null], ['rack', '3m'], ['river', '1m']);
  const next = fewAtOnce(shown, wanted, 2);
  expect(next).toEqual([shown[0], ...wanted.slice(1)]);
  expect(fewAtOnce(next, wanted, 2)).toBe(wanted);
});
