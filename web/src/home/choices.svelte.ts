/** What the user last chose to play, so that one tap deals it again. */

import type { Level, Opened, OpenTable } from '../generated/wire';
import { request } from '../lib/http';
import { loadPage, navigate } from '../lib/router.svelte';
import { settings } from '../lib/settings.svelte';
import { recall, remember } from '../lib/storage';
import { keepKey } from '../room/keys';
import { tableLink } from '../room/links';
import { loadCatalogue, presetOf } from '../rules/catalogue';
import { presetRules, type RuleSet } from '../rules/ruleset';

interface Choices {
  family: string;
  /** Each family keeps its own, so that a look at the other game loses nothing. */
  rules: Record<string, RuleSet>;
  level: Level;
  hands: number | null;
}

const DEFAULTS: Choices = { family: presetRules().preset, rules: {}, level: 'veteran', hands: 8 };

export const choices: Choices = $state({ ...DEFAULTS, ...recall<Partial<Choices>>('choices', {}) });

$effect.root(() => {
  $effect(() => void remember('choices', choices));
});

export function chosenRules(): RuleSet {
  return choices.rules[choices.family] ?? presetRules(choices.family);
}

export async function chooseRules(rules: RuleSet): Promise<void> {
  if (rules.preset !== chosenRules().preset) {
    choices.family = presetOf(await loadCatalogue(), rules)?.family ?? choices.family;
  }
  choices.rules[choices.family] = rules;
}

/** The server's password for opening tables. It is the household's, like the Wi-Fi's, so it is asked once. */
export function lastPassword(): string {
  return recall('password', '');
}

/** Open a table as chosen, and go to it. */
export async function openTable(details: OpenTable): Promise<void> {
  const { level, hands } = choices;
  const pace = settings.large ? 'slow' : 'normal';
  const body: OpenTable = { rules: chosenRules(), hands, level, pace, password: lastPassword(), ...details };
  // The table's code loads while the server deals. If that fails, the router says so.
  loadPage('t').catch(() => {});
  const key = await request<Opened>('/api/tables', { body });
  keepKey(key);
  remember('password', body.password);
  navigate(tableLink(key.code));
}
