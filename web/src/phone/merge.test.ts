import { expect, test, vi } from 'vitest';
import { merged, restored } from './merge';

const phone = vi.hoisted(() => ({}) as Record<string, unknown>);
vi.mock('../lib/storage', () => ({
  recall: (key: string, fallback: unknown) => phone[key] ?? fallback,
  remember: () => true,
}));
vi.mock('../setup/choices.svelte', () => ({ DEFAULT_CHOICES: { level: 'veteran', hands: 8 } }));

test('a default gives way to the backup, and what was chosen on this phone stays', () => {
  phone.settings = { language: 'en', large: false, sound: false, simpleHints: true };
  phone.choices = { level: 'veteran', hands: null };
  const settings = { language: 'zh-Hant', large: true, sound: true, simpleHints: false };
  expect(restored({ settings, choices: { level: 'novice', hands: 4 } }, [])).toMatchObject({
    settings: { language: 'en', large: true, sound: false, simpleHints: false },
    choices: { level: 'novice', hands: null },
  });
  expect(merged({ names: ['', ''] }, { names: ['a', ''] })).toEqual({ names: ['a', ''] });
});

test('learning goes on from whichever phone has come further', () => {
  const learnt = (level: number, step: number, done: boolean) => ({
    skills: { win: { level } },
    lessons: { first: { step, done } },
  });
  phone.learning = learnt(1, 7, false);
  expect(restored({ learning: learnt(4, 2, true) }, []).learning).toEqual(learnt(4, 7, true));
});

test('a row that was discarded here stays so, and one for a book that is new here comes along', () => {
  const waiting = [{ id: 'row' }];
  phone['book-waiting.a'] = [];
  expect(restored({ 'book-waiting.a': waiting, 'book-waiting.b': waiting }, [])).toMatchObject({
    'book-waiting.a': [],
    'book-waiting.b': waiting,
  });
});

test('a copy of a book is listed without the totals that the other phone had at its address', () => {
  const copy = { id: 'a', code: 'b' };
  expect(restored({ books: [{ ...copy, totals: [1] }, { id: 'c' }] }, [copy]).books).toEqual([
    copy,
    { id: 'c' },
  ]);
});

test('what another phone has downloaded or backed up says nothing of this one', () => {
  const copy = { id: 'a', code: 'b' };
  expect(restored({ 'phone-expert': true, 'backup-day': '2027-01-01' }, [copy])).toEqual({ books: [copy] });
});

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
  const there = { sound: true, language: 'en', rules: { suanfan: 1 } };
  expect(merged({ language: 'zh-Hans', rules: {} }, there)).toEqual({ ...there, language: 'zh-Hans' });
  expect(merged(null, [1])).toEqual([1]);
});

test('one thing takes no parts of another', () => {
  const rules = { preset: 'suanfan', options: {} };
  expect(merged(rules, { preset: 'changsha', options: { birds: 4 } })).toEqual(rules);
  expect(merged({ names: ['a', 'b'] }, { names: ['c', 'd'] })).toEqual({ names: ['a', 'b'] });
});
