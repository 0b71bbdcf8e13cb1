import { afterEach, expect, test, vi } from 'vitest';
import { tonight } from './evening';

afterEach(() => vi.useRealTimers());

test.each([
  ['2026-12-31T23:59', '2026-12-31'],
  ['2027-01-01T02:44', '2026-12-31'],
  ['2027-01-01T05:59', '2026-12-31'],
  ['2027-01-01T06:00', '2027-01-01'],
])('at %s it is the evening of %s', (clock, evening) => {
  vi.setSystemTime(new Date(clock));
  expect(tonight()).toBe(evening);
});
