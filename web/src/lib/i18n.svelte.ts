/** The strings that the client shares with Python, fetched an area at a time from the host's `words/`. */

import { settings } from './settings.svelte';

export type Language = 'zh-Hans' | 'zh-Hant' | 'en';
export type Arguments = Record<string, unknown>;
type Strings = { [key: string]: Strings | string };

/** Each language under its own name. */
export const LANGUAGES: Record<Language, string> = {
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  en: 'English',
};

const RETRY_MS = 2000;

let loaded = $state.raw<Record<string, Strings>>({});
const requests: Record<string, Promise<void>> = {};
const areasInUse: Record<string, true> = { ui: true };

function preferred(): Language {
  for (const tag of globalThis.navigator?.languages ?? []) {
    if (/^(zh|yue)/i.test(tag)) return /hant|^yue|^zh-(tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
    if (/^en/i.test(tag)) return 'en';
  }
  return 'en';
}

const browserLanguage = preferred();

export function language(): Language {
  return settings.language ?? browserLanguage;
}

/** Switch once the new strings are here, so that no text goes blank in between. */
export async function setLanguage(next: Language): Promise<void> {
  await loadAreas(Object.keys(areasInUse), next);
  settings.language = next;
}

/** Strings are often first needed in the middle of a game, so this outlasts a lost connection. */
async function download(address: string): Promise<Strings> {
  for (;;) {
    const response = await fetch(address).catch(() => undefined);
    if (response?.status === 404) return {};
    const strings = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (strings) return strings;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function fetchArea(area: string, tongue: Language): Promise<void> {
  const name = `${tongue}/${area}`;
  areasInUse[area] = true;
  return (requests[name] ??= download(`words/${name}.json`).then((strings) => {
    loaded = { ...loaded, [name]: strings };
  }));
}

/** Wait for areas. Markup need not: `t` fetches what it lacks and the text follows. */
export async function loadAreas(areas: readonly string[], tongue = language()): Promise<void> {
  await Promise.all(areas.map((area) => fetchArea(area, tongue)));
}

/** What stands under `key`: undefined if nothing does, and "" while its area is on the way. */
function find(key: string, tongue = language()): Strings | string | undefined {
  const [area, ...path] = key.split('.');
  const strings = loaded[`${tongue}/${area}`];
  if (!strings) {
    void fetchArea(area, tongue);
    return '';
  }
  return path.reduce<Strings | string | undefined>(
    (node, step) => (typeof node === 'object' ? node[step] : undefined),
    strings,
  );
}

/** Whether there is a string under `key`, for text that only some ids have. */
export function has(key: string): boolean {
  const found = find(key);
  return typeof found === 'string' && found !== '';
}

/** The string under `key`, with each `{name}` filled in. A missing key is an error that fails the tests. */
export function t(key: string, args: Arguments = {}, tongue = language()): string {
  const found = find(key, tongue);
  if (typeof found !== 'string') {
    console.error(`No string for ${key} in ${tongue}`);
    return key;
  }
  return found.replace(/\{(\w+)\}/g, (hole, name) => (name in args ? String(args[name]) : hole));
}

/** Points with their sign: +6, 0, −2. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : withMinus(points);
}

/** With a true minus sign, and no plus. */
export function withMinus(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** Names or phrases in one line, with the language's comma between them. */
export function listed(items: readonly unknown[]): string {
  return items.join(t('ui.comma'));
}

/** Those of these facts that there are, in one line. */
export function dotted(...facts: unknown[]): string {
  return facts.filter(Boolean).join(' · ');
}
