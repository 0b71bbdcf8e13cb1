import { expect, test } from 'vitest';
import { byKind, byWeek, type OwnReview } from './weeks';

function hand(day: number, kinds: Record<string, number>, scale = 1): OwnReview {
  const lost = Object.values(kinds).reduce((a, b) => a + b, 0);
  const own = { family: 'changsha', ended: new Date(2027, 0, day, 23).getTime() / 1000 };
  return { id: '', seat: 0, decisions: 9, sound: 8, lost, kinds, scale, own };
}

test('a week runs from Monday to Sunday, and has the 95% interval of its mean', () => {
  const weeks = byWeek([
    hand(11, { speed: 5 }),
    hand(4, { speed: 1 }),
    hand(6, { speed: 2 }),
    hand(10, { speed: 3 }),
  ]);
  expect(weeks.map(({ start, hands, mean }) => [new Date(start).getDate(), hands, mean])).toEqual([
    [4, 3, 2],
    [11, 1, 5],
  ]);
  expect(weeks[0].spread).toBeCloseTo(2.48, 2);
  expect(weeks[1].spread).toBeNull();
});

test('a table that plays for ten times the points weighs no more than another', () => {
  const hands = [hand(4, { speed: 10, safety: 10 }, 10), hand(4, { safety: 2 })];
  expect(byWeek(hands)[0].mean).toBe(2);
  expect(byKind(hands)).toEqual([
    { kind: 'safety', lost: 1.5 },
    { kind: 'speed', lost: 0.5 },
  ]);
});
