/**
 * Merges a backup's local storage with this phone's, so that nothing chosen or done on the phone is lost.
 * Whatever is kept through `remember` is in a backup. A key needs a line here only if `merged` does not suit it.
 */

import { withFirstAttempts, type Challenges } from '../challenge/challenges';
import type { BookCopy } from '../generated/wire';
import { NEWCOMER } from '../lib/settings.svelte';
import { recall } from '../lib/storage';
import { DEFAULT_CHOICES } from '../setup/choices.svelte';

type Fields = Record<string, unknown>;

const RULES: Record<string, (here: unknown, there: unknown) => unknown> = {
  settings: unlessChosen(NEWCOMER),
  choices: unlessChosen(DEFAULT_CHOICES),
  learning: furthest,
  // Rows that waited when the backup was made have since been saved or discarded here.
  'book-waiting': (here, there) => here ?? there,
  challenges: (here, there) => withFirstAttempts((here ?? {}) as Challenges, (there ?? {}) as Challenges),
};

/** Whether a key says something of this device, such as what it has downloaded, and so is no part of a backup. */
export const isOfDevice = (key: string) => /^(phone|backup)-/.test(key);

/** Give the new value of each key that a backup has. */
export function restored(browser: Fields, copies: BookCopy[]): Fields {
  // The other phone may list a copy at the same address, with other totals.
  const theirs = Object.entries({ ...browser, books: merged(copies, browser.books) });
  return Object.fromEntries(
    theirs
      .filter(([key]) => !isOfDevice(key))
      .map(([key, there]) => {
        const [kind] = key.split('.');
        return [key, (Object.hasOwn(RULES, kind) ? RULES[kind] : merged)(recall(key, null), there)];
      }),
  );
}

/** For fields that a page stores as it loads: one that still has its default takes the backup's value. */
function unlessChosen(defaults: object) {
  return (here: unknown, there: unknown) => {
    if (!isFields(here) || !isFields(there)) return here ?? there;
    const chosen = Object.entries(here).filter(([name, value]) => value !== (defaults as Fields)[name]);
    const own = chosen.map(([name, value]) => [name, isFields(value) ? merged(value, there[name]) : value]);
    return { ...here, ...there, ...Object.fromEntries(own) };
  };
}

/** For progress: of two counts the higher, and whatever is done in either. */
function furthest(here: unknown, there: unknown): unknown {
  if (isFields(here) && isFields(there)) return byField(here, there, furthest);
  if (typeof here === 'number' && typeof there === 'number') return Math.max(here, there);
  return merged(here, there);
}

function byField(here: Fields, there: Fields, merge: typeof merged): Fields {
  const keys = Object.keys({ ...there, ...here });
  return Object.fromEntries(keys.map((key) => [key, merge(here[key], there[key])]));
}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Books have an id and saved rules a name. Anything else is the same only if it is equal. */
const identity = (item: unknown) => JSON.stringify((isFields(item) && (item.id ?? item.name)) || item);

/** Lists gain what they lack, and a value of this phone stays. */
export function merged(here: unknown, there: unknown): unknown {
  if (Array.isArray(here) && Array.isArray(there)) {
    const known = new Set(here.filter((item) => item !== '').map(identity));
    // A list of numbers or words is one value, such as a row of points.
    return here.some((item) => typeof item !== 'object' && item !== '')
      ? here
      : [
          ...here.filter((item) => item !== '' || !there.length),
          ...there.filter((item) => !known.has(identity(item))),
        ];
  }
  // What has an id is one thing, and takes no parts of another.
  if (isFields(here) && isFields(there) && !('id' in here) && !('preset' in here))
    return byField(here, there, merged);
  // An empty name, or a switch that is off, is what a page stores before anything is chosen.
  return here === '' || here === false ? (there ?? here) : (here ?? there);
}
