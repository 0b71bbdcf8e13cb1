import { beforeEach, expect, test, vi } from 'vitest';
import type { Mistake } from '../generated/wire';
import { presetRules } from '../rules/ruleset';
import { keepDecisions, mark, nextQuestion, ownDecisions, skillAt, type DrillKind } from './progress';

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key),
    setItem: stored.set.bind(stored),
  });
});

function answer(right: boolean, kinds: DrillKind[] = ['win'], rules = presetRules()) {
  const { question } = nextQuestion('changsha', rules, kinds);
  mark('changsha', question, right);
  return question;
}

const rightly = (count: number, kinds?: DrillKind[]) =>
  Array.from({ length: count }, () => answer(true, kinds).id);
const placesOf = (id: string, ids: string[]) => [...ids.keys()].filter((place) => ids[place] === id);

test('three right in a row raise the level, up to the top, and two wrong lower it', () => {
  rightly(2);
  expect(skillAt('changsha', 'win').level).toBe(1);
  rightly(1);
  expect(answer(true)).toMatchObject({ request: { level: 2 } });
  rightly(30);
  expect([skillAt('changsha', 'win').level, skillAt('changsha', 'pays').level]).toEqual([5, 1]);
  answer(false);
  answer(false);
  expect(skillAt('changsha', 'win').level).toBe(4);
});

test('a missed drill comes back soon, then later, and then no more', () => {
  const { id } = answer(false);
  expect(placesOf(id, rightly(60))).toEqual([3, 16]);
});

test('a missed drill waits for its own kind and game, whatever becomes of the house rules', () => {
  const { id } = answer(false);
  expect(rightly(6, ['waits'])).not.toContain(id);
  expect(nextQuestion('suanfan', presetRules('suanfan'), ['win']).again).toBe(false);
  expect(answer(true, ['win'], { preset: 'changsha', options: { birds: 4 } }).id).toBe(id);
});

test('many own decisions push out no missed drill', () => {
  const { id } = answer(false);
  const position = { family: 'changsha', view: { hand: ['1m'], wall: 40 } };
  const mistakes = Array.from({ length: 70 }, (_, move) => ({ move, position }) as Mistake);
  keepDecisions(mistakes.map((mistake) => ({ mistake, review: null })));
  expect(rightly(4)).toContain(id);
});

test('an own decision is kept once, comes back among discards, and goes when it is learnt', () => {
  const mistake = { move: 4, position: { family: 'changsha', view: { hand: ['1m'], wall: 40 } } } as Mistake;
  keepDecisions([{ mistake, review: null }]);
  keepDecisions([{ mistake, review: null }]);
  const [{ id }, ...others] = ownDecisions();
  expect(others).toEqual([]);
  expect(rightly(3)).not.toContain(id);
  expect(placesOf(id, rightly(30, ['discard']))).toEqual([0, 13]);
  expect(ownDecisions()).toEqual([]);
});
