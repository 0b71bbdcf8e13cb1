/** The manual's entries come from the server, with their examples worked out; their words are in the locales. */

import type { Chapter, ManualEntry } from '../generated/wire';
import { memoized } from '../lib/memoized';
import { request } from '../lib/transport';
import { has, loadAreas, t } from '../lib/i18n.svelte';

export interface Placed {
  chapter: Chapter;
  entry: ManualEntry;
}

const fetchChapters = memoized(() => request('GET /api/manual'));

export async function fetchManual(): Promise<Chapter[]> {
  const chapters = await fetchChapters();
  await loadAreas(chapters.map(({ id }) => `manual_${id}`));
  return chapters;
}

/** Every entry but the steps of the start, which only repeat the others more simply. */
export function reference(chapters: readonly Chapter[]): Placed[] {
  return chapters
    .filter(({ id }) => id !== 'start')
    .flatMap((chapter) =>
      Object.values(chapter.sections).flatMap((entries) => entries.map((entry) => ({ chapter, entry }))),
    );
}

/** The entries that have these words in any language, or are also called so; the best first. */
export async function search(chapters: readonly Chapter[], words: string): Promise<Placed[]> {
  const found = await request('GET /api/manual/search', { words });
  const entries = reference(chapters);
  return found.flatMap(({ chapter, kind, id }) =>
    entries.filter((one) => one.chapter.id === chapter && one.entry.kind === kind && one.entry.id === id),
  );
}

/** An entry's `title`, `text` or `ruling`; "" if it has none. */
export function wording({ chapter, entry }: Placed, part: 'title' | 'text' | 'ruling'): string {
  const key = `manual_${chapter.id}.${entry.kind}.${entry.id}.${part}`;
  return has(key) ? t(key) : '';
}

export function titleOf(placed: Placed): string {
  const { kind, id } = placed.entry;
  if (kind === 'pattern') return t(`terms.pattern.${placed.chapter.family}.${id}`);
  return kind === 'option' ? t(`options.${placed.chapter.family}.${id}.name`) : wording(placed, 'title');
}

/** An option's text is its help, and then a word on its example. */
export function textOf(placed: Placed): string {
  const { kind, id } = placed.entry;
  return (
    (kind === 'option' ? `${t(`options.${placed.chapter.family}.${id}.help`)}\n` : '') +
    wording(placed, 'text')
  );
}

/** Where an entry stands in its chapter. It is both the end of its address and its element's id. */
export function placeOf({ kind, id }: ManualEntry): string {
  return `${kind}/${id}`;
}

export function addressOf({ chapter, entry }: Placed): string {
  return `#/manual/${chapter.id}/${placeOf(entry)}`;
}
