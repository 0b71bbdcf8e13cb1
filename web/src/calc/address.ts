/** The calculator's address. Its parameters are the fields of a request to the API, and `dice`. */

import type { Request } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { presetRules, type RuleSet } from '../rules/ruleset';
import { readHand } from './api';
import { NEW_HAND, type Problem } from './problem';

const UNSAID: Record<string, string> = { options: '{}', how: NEW_HAND.how, winner: '1', fa: '0', chain: '1' };

function queryOf(fields: Partial<Request> & { dice?: readonly number[] }): string {
  const said = Object.entries({ rules: presetRules().preset, ...fields })
    .map(([name, value]) => [name, name === 'options' ? JSON.stringify(value) : String(value ?? '')])
    .filter(([name, value]) => value && value !== UNSAID[name]);
  return String(new URLSearchParams(said));
}

export function calculatorAddress(request: Request, dice: readonly number[] = []): string {
  return `#/calc?${queryOf({ ...request, dice: dice.some(Boolean) ? dice : [] })}`;
}

export function rulesQuery({ preset, options }: RuleSet): string {
  return queryOf({ rules: preset, options });
}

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

export async function problemAt(query: URLSearchParams): Promise<Problem> {
  const text = (name: string) => query.get(name) ?? '';
  const list = (name: string) =>
    text(name)
      .split(/[,，、]/)
      .filter(Boolean);
  const whole = (name: string) => (/^\d$/.test(text(name)) ? Number(text(name)) : null);
  const { rules, how, hand, turned, birds, aside } = await readHand(rulesAt(query), {
    how: text('how') || undefined,
    hand: text('hand'),
    melds: list('melds'),
    win: text('win'),
    birds: text('birds'),
  });
  const told = {
    how,
    winner: whole('winner') ?? 1,
    from: whole('from'),
    turned,
    birds,
    dice: list('dice').map(Number),
    stakes: list('piao').map(Number),
    aside: whole('fa') ?? aside,
    chain: whole('chain') ?? NEW_HAND.chain,
  };
  return { rules, hand, told };
}
