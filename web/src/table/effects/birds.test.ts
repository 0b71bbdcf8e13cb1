import { expect, test } from 'vitest';
import type { Birds, Pointer, Settlement, Term } from '../../generated/wire';
import { landings, multiplier, perches, ranksOf, repeatsKey } from './birds';

const birds = (steps: Birds['steps'], kind: Birds['kind'] = 'seats'): Birds => ({
  turned: 2,
  extra: 0,
  outside: 0,
  kind,
  steps,
  honour: null,
  repeated: true,
});

function won(pointers: Pointer[] = [], terms: Term[] = []) {
  const transfers = [{ payer: 0, payee: 1, amount: 0, terms }];
  return { origin: 1, scores: [{ winner: 1 }], pointers, transfers } as Settlement;
}

test.each([
  [
    [0, 1, 2, 3],
    ['4·8', '1·5·9', '2·6', '3·7'],
  ],
  [
    [0, 1, 2, null],
    ['3·7', '1·5·9', '2·6'],
  ],
  [
    [0, 1, 2],
    ['3·6·9', '1·4·7', '2·5·8'],
  ],
  [
    [0, null, 1, null],
    ['3·7', '1·5·9'],
  ],
  [
    [0, 1],
    ['2·4·6·8', '1·3·5·7·9'],
  ],
])('with steps %j the branches are labelled as they pay', (steps, labels) => {
  expect(labels.map((_, seat) => ranksOf(seat, won(), birds(steps), labels.length))).toEqual(labels);
});

test('birds that only hit or miss go to the winner, and add up as they land', () => {
  const rules = birds([0, null, null, null], 'hits');
  const pointers = [1, 2, 5].map((rank) => ({
    tile: `${rank}m`,
    rank,
    seat: rank === 2 ? null : 1,
    hit: rank !== 2,
  }));
  const settlement = won(pointers, [{ id: 'birds', operation: '+', value: 4, count: 2 }]);
  expect(perches(settlement, rules, 4)).toEqual([1]);
  expect(ranksOf(1, settlement, rules, 4)).toBe('1·5·9');
  expect(pointers.map((bird) => landings(bird, settlement, rules))).toEqual([[1], [], [1]]);
  expect([0, 1, 2, 3].map((flown) => multiplier(settlement, rules, 1, flown))).toEqual([
    '',
    '+2',
    '+2',
    '+4',
  ]);
});

test('a bird that pays its rank says so once it has landed', () => {
  const pointers = [{ tile: '7p', rank: 7, seat: 1, hit: true }];
  const settlement = won(pointers, [{ id: 'bird_rank', operation: '+', value: 7, count: null }]);
  expect([0, 1].map((flown) => multiplier(settlement, birds([0], 'ranks'), 1, flown))).toEqual(['', '+7']);
});

test('a repeated bird is explained', () => {
  expect([0, 1, 2].map((wall) => repeatsKey(birds([0]), wall))).toEqual([
    'table.birds.none_left',
    'table.birds.short',
    null,
  ]);
});
