/** House rules in an address, as its `rules` and `options`. */
import { t } from '../lib/i18n.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { presetRules, type RuleSet } from './ruleset';

export function rulesQuery({ preset, options }: RuleSet): string {
  const changes = Object.keys(options).length ? { options: JSON.stringify(options) } : undefined;
  return String(new URLSearchParams({ rules: preset, ...changes }));
}

export const printLink = (rules: RuleSet) => `#/manual/print?${rulesQuery(rules)}`;

/** The rules that an address names. Options that were cut short are left out, and the user is told. */
export function rulesAt(query: URLSearchParams): RuleSet {
  const rules = presetRules(query.get('rules') ?? undefined);
  try {
    return { ...rules, options: { ...JSON.parse(query.get('options') ?? '{}') } };
  } catch {
    toast(t('calc.bad_options'), 'error');
    return rules;
  }
}
