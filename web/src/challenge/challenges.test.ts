import { expect, test } from 'vitest';
import { dayOf, idOf, newChallenge, streakOf, withFirstAttempts, type Attempt } from './challenges';

const at = (time: string) => Date.parse(`${time}+08:00`);

function played(seed: string, attempt: Partial<Attempt> = {}, preset = 'changsha') {
  const rules = { preset, options: {} };
  const whole = { code: 'a', begun: at(`${seed}T12:00`), steps: 50, number: 4, total: 0, ...attempt };
  return { [idOf(rules, seed)]: { ...newChallenge(rules, seed), attempt: whole } };
}

test('the day turns at midnight in Beijing', () => {
  expect(dayOf(Date.parse('2027-01-31T15:59:59Z'))).toBe('2027-01-31');
  expect(dayOf(Date.parse('2027-01-31T16:00:00Z'))).toBe('2027-02-01');
});

test('a streak counts each day once, in any game, and lasts until a whole day is missed', () => {
  const days = {
    ...played('2026-12-29'),
    ...played('2026-12-31', { begun: at('2026-12-31T23:59') }),
    ...played('2027-01-01', {}, 'suanfan'),
    ...played('2027-01-01', {}, 'hongzhong'),
  };
  expect(streakOf(days, at('2027-01-01T20:00'))).toBe(2);
  expect(streakOf(days, at('2027-01-02T23:59'))).toBe(2);
  expect(streakOf(days, at('2027-01-03T00:00'))).toBe(0);
});

test('a deal that is unfinished, or was begun after its day, fills no gap', () => {
  const around = { ...played('2027-01-01'), ...played('2027-01-03') };
  const withSecond = (attempt: Partial<Attempt>) =>
    streakOf({ ...around, ...played('2027-01-02', attempt) }, at('2027-01-03T20:00'));
  expect(withSecond({})).toBe(3);
  expect(withSecond({ total: undefined })).toBe(1);
  expect(withSecond({ begun: at('2027-01-03T00:01') })).toBe(1);
});

test('a backup neither gives a second try nor takes a move back', () => {
  const kept = (here: Partial<Attempt>, there: Partial<Attempt>) =>
    withFirstAttempts(
      played('2027-01-01', { ...here, code: 'here' }),
      played('2027-01-01', { ...there, code: 'there' }),
    )['changsha/2027-01-01']?.attempt?.code;
  const early = { begun: at('2027-01-01T08:00'), total: undefined, steps: 3 };
  expect(kept({ total: 40 }, early)).toBe('there');
  expect(kept(early, { total: 40 })).toBe('here');
  expect(kept({ ...early, steps: 9 }, early)).toBe('here');
  expect(kept(early, { ...early, steps: 9 })).toBe('there');
  expect(kept({ total: -5 }, { total: 40, steps: 60 })).toBe('here');
  expect(Object.keys(withFirstAttempts(played('2027-01-01'), played('2027-01-02')))).toHaveLength(2);
});
