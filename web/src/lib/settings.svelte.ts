import type { Language } from './i18n.svelte';
import { recall, remember } from './storage';

export interface Settings {
  /** null follows the browser. */
  language: Language | null;
  /** 大字 mode. */
  large: boolean;
  sound: boolean;
  /** Corner numerals on tiles; null shows them in English only. */
  numerals: boolean | null;
  /** Keep the hand in one row on an upright phone. */
  oneRow: boolean;
  /** Hints show the hand in groups, with the numbers folded away. */
  simpleHints: boolean;
}

const DEFAULTS = {
  language: null,
  large: false,
  sound: true,
  numerals: null,
  oneRow: false,
  simpleHints: false,
};

/** The settings of a browser that has none yet. */
export const NEWCOMER: Settings = { ...DEFAULTS, simpleHints: true };

const stored = (): Settings => ({
  ...DEFAULTS,
  ...recall<Partial<Settings>>('settings', NEWCOMER),
});

/** This browser's preferences. Assign to a field to change it and have it remembered. */
export const settings: Settings = $state(stored());

/** Take up what another tab has chosen, or this one would write its old settings over it. */
export const reloadSettings = () => void Object.assign(settings, stored());

$effect.root(() => {
  $effect(() => void remember('settings', settings));
});
