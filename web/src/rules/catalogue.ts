/** What the server says about rules. The client holds none of its own. */

import type { Catalogue, CheckedRules, Preset } from '../generated/wire';
import { request } from '../lib/http';
import { loadAreas } from '../lib/i18n.svelte';
import type { RuleSet } from './ruleset';

let fetched: Catalogue | undefined;
const checks: Record<string, CheckedRules> = {};

/** The presets and their options, once the words for them are here too. */
export async function loadCatalogue(): Promise<Catalogue> {
  [fetched] = await Promise.all([
    fetched ?? request<Catalogue>('/api/rules'),
    loadAreas(['options', 'house']),
  ]);
  return fetched;
}

export function presetOf(catalogue: Catalogue, rules: RuleSet): Preset | undefined {
  return catalogue.presets.find((preset) => preset.id === rules.preset);
}

export async function checkRules({ preset, options }: RuleSet): Promise<CheckedRules> {
  const body = { preset, options };
  return (checks[JSON.stringify(body)] ??= await request<CheckedRules>('/api/rules/check', { body }));
}
