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

type Strings = { [key: string]: Strings };

const locales = import.meta.glob<Strings>('../../../src/zhaniao/{locales,rules/*/words}/*/*.json', {
  import: 'default',
  eager: true,
});
const fixtures: Fixture[] = written
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const areas = [...new Set(Object.keys(locales).map((path) => path.replace(/.*\/|\.json/g, '')))];

function merged(first: Strings, more: Strings): Strings {
  const both = Object.entries(more).map(([key, node]) => [
    key,
    key in first ? merged(first[key], node) : node,
  ]);
  return { ...first, ...Object.fromEntries(both) };
}

vi.stubGlobal('navigator', { languages: [] });
vi.stubGlobal('fetch', async (address: string) => {
  const files = Object.entries(locales).filter(([path]) => path.endsWith(address.replace('words', '')));
  const strings = files.map(([, file]) => file).reduce(merged);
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
