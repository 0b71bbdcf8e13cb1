/** What the server says about rules. The client holds none of its own. */

import type { Catalogue, CheckedRules, Preset } from '../generated/wire';
import { memoized } from '../lib/memoized';
import { request, type HttpError } from '../lib/transport';
import { loadAreas } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import type { RuleSet } from './ruleset';

const fetchCatalogue = memoized(() => request('GET /api/rules'));
const check = memoized((body: RuleSet) => request('POST /api/rules/check', { body }));

/** The presets and their options, once the words for them are here too. */
export async function loadCatalogue(): Promise<Catalogue> {
  const [catalogue] = await Promise.all([fetchCatalogue(), loadAreas(['options', 'house'])]);
  return catalogue;
}

/** The games of the home page, each with the tile by which it is known. */
export async function loadGames(): Promise<Catalogue['games']> {
  const { games } = await loadCatalogue();
  remember('games', games);
  return games;
}

/** Those of the last visit, so that the home page need not wait for the server. */
export function lastGames(): Catalogue['games'] {
  return recall('games', {});
}

export function presetOf(catalogue: Catalogue, rules: RuleSet): Preset | undefined {
  return catalogue.presets.find((preset) => preset.id === rules.preset);
}

export function checkRules({ preset, options }: RuleSet): Promise<CheckedRules> {
  return check({ preset, options });
}

/** Whether the server says that these rules cannot be played. Out of reach, it says nothing against them. */
export function isRefused(rules: RuleSet): Promise<boolean> {
  return checkRules(rules).then(
    () => false,
    (error: HttpError) => error.status === 400,
  );
}
