import { expect, test, vi } from 'vitest';
import type { Action, Reason } from '../generated/wire';
import type { Language } from '../lib/i18n.svelte';
import written from './words.fixtures.jsonl?raw';

/** One line of the file that `tests/coach/test_words.py` writes. */
interface Fixture {
  family: string;
  action: Action;
  reasons: Reason[];
  words: Record<Language, string>;
}

const locales = import.meta.glob('../../../src/zhaniao/locales/*/*.json', { import: 'default', eager: true });
const fixtures: Fixture[] = written
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const areas = [...new Set(Object.keys(locales).map((path) => path.replace(/.*\/|\.json/g, '')))];

vi.stubGlobal('navigator', { languages: [] });
vi.stubGlobal('fetch', async (address: string) => {
  const [, strings] = Object.entries(locales).find(([path]) => address.endsWith(path.split('locales')[1]))!;
  return { ok: true, json: async () => strings };
});

test.each(['en', 'zh-Hans', 'zh-Hant'] as const)(
  'the page says in %s what the terminal says',
  async (tongue) => {
    const { loadAreas, setLanguage } = await import('../lib/i18n.svelte');
    const { move, sentence } = await import('./words');
    await loadAreas(areas, tongue);
    await setLanguage(tongue);
    const said = fixtures.map(({ family, action, reasons }) =>
      [...move(action), ' | ', ...sentence(family, reasons)]
        .map((piece) => (typeof piece === 'string' ? piece : `[${piece.join(' ')}]`))
        .join(''),
    );
    expect(said.length).toBeGreaterThan(100);
    expect(said).toEqual(fixtures.map(({ words }) => words[tongue]));
  },
);
