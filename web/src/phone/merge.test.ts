import { expect, test } from 'vitest';
import { merged } from './merge';

test('a list gains what it lacks, and keeps its own of what both have', () => {
  const [here, there] = [[{ id: 'a', hands: 5 }], [{ id: 'a', hands: 2 }, { id: 'b' }]];
  expect(merged(here, there)).toEqual([{ id: 'a', hands: 5 }, { id: 'b' }]);
  const seats = [
    { code: '1', secret: 'x' },
    { code: '1', secret: 'y' },
  ];
  expect(merged(seats.slice(0, 1), seats)).toEqual(seats);
});

test('a value of this phone stays, and one that it lacks is taken', () => {
  const there = { large: true, language: 'en', rules: { suanfan: 1 } };
  expect(merged({ large: false, language: null, rules: {} }, there)).toEqual({ ...there, large: false });
  expect(merged(null, [1])).toEqual([1]);
});

test('one thing takes no parts of another', () => {
  const rules = { preset: 'suanfan', options: {} };
  expect(merged(rules, { preset: 'changsha', options: { birds: 4 } })).toEqual(rules);
  expect(merged({ names: ['a', 'b'] }, { names: ['c', 'd'] })).toEqual({ names: ['a', 'b'] });
});
