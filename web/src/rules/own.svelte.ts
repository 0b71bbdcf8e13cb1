/** The rule sets that this browser's user has named. */

import { t } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import { toast } from '../lib/ui/toasts.svelte';
import { sameRules, type RuleSet } from './ruleset';

interface OwnSet {
  name: string;
  rules: RuleSet;
}

const KEY = 'own-rules';

let sets = $state.raw(recall<OwnSet[]>(KEY, []));

export function ownSets(): OwnSet[] {
  return sets;
}

export function ownName(rules: RuleSet): string | undefined {
  return sets.find((set) => sameRules(set.rules, rules))?.name;
}

/** Read afresh before each change, since another tab may have made one. */
function others(name: string): OwnSet[] {
  return recall(KEY, sets).filter((set) => set.name !== name);
}

/** Keep `rules` under `name`, in place of any set of that name. The user is told whether the browser did. */
export function keepSet(name: string, rules: RuleSet): void {
  sets = [{ name, rules: $state.snapshot(rules) }, ...others(name)];
  if (remember(KEY, sets)) toast(t('house.kept', { name }));
  else toast(t('house.not_kept'), 'error');
}

export function dropSet(name: string): void {
  sets = others(name);
  remember(KEY, sets);
}
