import { expect, test } from 'vitest';
import type { Term, Transfer } from '../generated/wire';
import { absentSuits, bracketed, gain, merged, shared } from './arithmetic';

const terms = (text: string): Term[] =>
  text
    .split(' ')
    .map((step) => ({ id: 'base', operation: step[0] as Term['operation'], value: +step.slice(1) }));

test.each([
  ['+6 ×3 +2', '6 × 3 + 2'],
  ['+6 +1 ×3 +2', '(6 + 1) × 3 + 2'],
  ['+6 +1 ×3 +2 ×2', '((6 + 1) × 3 + 2) × 2'],
  ['+6 +1 ×8 ≤42 +2 ×5', '(6 + 1) × 8 ≤ (42 + 2) × 5'],
])('%s, from left to right, is written %s', (steps, written) => {
  const parts = bracketed(terms(steps)).map(
    ({ term, opens, closes }, place) =>
      `${place ? `${term.operation} ` : ''}${'('.repeat(opens)}${term.value}${closes ? ')' : ''}`,
  );
  expect(parts.join(' ')).toBe(written);
});

test('lines merge only if they are of one pattern on the same tiles', () => {
  const link = (...groups: number[]) => ({ id: 'link', value: 1, groups });
  expect(merged([link(0, 1), link(2, 3), link(0, 1)])).toEqual([{ ...link(0, 1), value: 2 }, link(2, 3)]);
});

const transfers: Transfer[] = [
  { payer: 0, payee: 1, amount: 2, terms: terms('+1 +1') },
  { payer: 2, payee: 1, amount: 2, terms: terms('+1 ×2') },
  { payer: 3, payee: 1, amount: 2, terms: terms('+1 ×2') },
];

test('payers share a line only if their arithmetic is the same, and not just their amount', () => {
  expect(shared(transfers).map(({ payers }) => payers)).toEqual([[0], [2, 3]]);
});

test('a seat gains what it is paid, less what it pays', () => {
  expect([0, 1, 2, 3, 4].map((seat) => gain({ transfers }, seat))).toEqual([-2, 6, -2, -2, 0]);
});

test.each([
  ['missing_suit', 1, '1s', 'm'],
  ['missing_suit', 1, '1m', 's'],
  ['missing_suit', 1, '1m 1s', 'p'],
  ['missing_suit', 2, '1s', 'm p'],
  ['void', 1, '1p', 's'],
  ['void', 1, '1m 1p 1s', 'winds'],
])('%s %i of a hand with %s names %s', (id, value, tiles, suits) => {
  expect(absentSuits({ id, value }, [{ tiles: tiles.split(' ') }]).join(' ')).toBe(suits);
});
