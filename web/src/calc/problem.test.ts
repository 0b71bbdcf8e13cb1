import { expect, test, vi } from 'vitest';
import type { FormSpec } from '../generated/wire';
import { fitted, NEW_HAND, requestOf, surplusBird } from './problem';

vi.mock('../lib/i18n.svelte', () => ({}));

const way = { given: false, tiles: 1, last: false, chain: 0 };
const inputs = {
  players: 4,
  ways: [
    { ...way, id: 'self_draw' },
    { ...way, id: 'seabed', last: true },
  ],
  birds: 2,
  extra_birds: 0,
  birds_repeat: true,
  dice: 0,
  stakes: [0],
} as FormSpec;
const hand = {
  tiles: ['3m', '3m', '3m', '5m', '5m', '7m', '7m', '7m'],
  melds: [
    { kind: 'pung' as const, tile: '1m' },
    { kind: 'kong' as const, tile: '9m' },
  ],
};

function problem(how: string, birds: string[]) {
  const told = fitted({ ...NEW_HAND, winner: 1, stakes: [], how, birds }, inputs, hand);
  return { rules: { preset: 'changsha', options: {} }, hand, told };
}

test('a seabed tile is every bird, whatever was told', () => {
  expect(requestOf(problem('seabed', ['9m'])).birds).toBe('77m');
  expect(requestOf(problem('self_draw', ['2p'])).birds).toBe('2p');
});

test('a bird cannot be a fifth copy, unless it stands in for one that the wall was short of', () => {
  expect(surplusBird(problem('self_draw', ['9m', '9m']), inputs)).toBe('9m');
  expect(surplusBird(problem('self_draw', ['1m', '1m']), inputs)).toBeUndefined();
  expect(surplusBird(problem('seabed', []), inputs)).toBeUndefined();
});

test('only a hand without a wild counts the further bird', () => {
  const red = { ...inputs, wild: '7z', extra_birds: 1 };
  const told = { ...NEW_HAND, winner: 1, stakes: [], birds: ['1p', '2p', '3p'] };
  expect(fitted(told, red, hand).birds).toHaveLength(3);
  expect(fitted(told, red, { ...hand, tiles: ['7z', ...hand.tiles.slice(1)] }).birds).toHaveLength(2);
});
