/** What the user last chose to play, so that one tap deals it again. */

import type { Level, OpenTable, TableKey } from '../generated/wire';
import { request, type HttpError } from '../lib/transport';
import { loadPage, navigate } from '../lib/router.svelte';
import { settings } from '../lib/settings.svelte';
import { recall, remember } from '../lib/storage';
import { keepKey } from '../members/keys';
import { codeOf, tableLink } from '../members/links';
import { loadCatalogue, presetOf } from '../rules/catalogue';
import { presetRules, type RuleSet } from '../rules/ruleset';

interface Choices {
  /** The game of the home page: a family, or another of its presets that is a game by itself. */
  family: string;
  /** Each game keeps its own, so that a look at another loses nothing. */
  rules: Record<string, RuleSet>;
  level: Level;
  hands: number | null;
}

export const DEFAULT_CHOICES: Choices = {
  family: presetRules().preset,
  rules: {},
  level: 'veteran',
  hands: 8,
};

export const choices: Choices = $state({ ...DEFAULT_CHOICES, ...recall<Partial<Choices>>('choices', {}) });

$effect.root(() => {
  $effect(() => void remember('choices', choices));
});

export function chosenRules(): RuleSet {
  return choices.rules[choices.family] ?? presetRules(choices.family);
}

export async function chooseRules(rules: RuleSet): Promise<void> {
  if (rules.preset !== chosenRules().preset) {
    const catalogue = await loadCatalogue();
    const game = rules.preset in catalogue.games ? rules.preset : presetOf(catalogue, rules)?.family;
    choices.family = game ?? choices.family;
  }
  choices.rules[choices.family] = rules;
}

/** A browser that release 0.1 ran in has the password itself. It is used once more, and kept no longer. */
let oldPassword = recall('password', '');
if (oldPassword) remember('password', '');

function keepPermit(opened: TableKey | null): void {
  oldPassword = '';
  remember('last-opened', opened);
}

/** Whether this browser can probably open a table without being asked for the password. */
export function hasPermit(): boolean {
  return !!(oldPassword || recall('last-opened', null));
}

/** Open a table as chosen, and go to it. A server's password is asked once: the last table opened stands for it. */
export async function openTable({ password, ...details }: OpenTable): Promise<void> {
  const { level, hands } = choices;
  const body: OpenTable = {
    rules: chosenRules(),
    hands,
    level,
    pace: settings.large ? 'slow' : 'normal',
    password: password || oldPassword,
    opened_before: recall<TableKey | null>('last-opened', null),
    ...details,
  };
  // The table's code loads while the server deals. If that fails, the router says so.
  loadPage('t').catch(() => {});
  const key = await request('POST /api/tables', { body }).catch((error: HttpError) => {
    if (error.status === 403) keepPermit(null);
    throw error;
  });
  const code = codeOf(key.code);
  keepKey({ ...key, code });
  keepPermit({ code, secret: key.secret });
  navigate(tableLink(key.code));
}
