/** The calculator's address. Its parameters are the fields of a request to the API, and `dice`. */

import type { Request } from '../generated/wire';
import { rulesAt } from '../rules/address';
import { presetRules } from '../rules/ruleset';
import { readHand } from './api';
import { NEW_HAND, type Problem } from './problem';

const UNSAID: Record<string, string> = { options: '{}', how: NEW_HAND.how, winner: '1', fa: '0', chain: '1' };

export function calculatorAddress(request: Request, dice: readonly number[] = []): string {
  const said = Object.entries({
    rules: presetRules().preset,
    ...request,
    dice: dice.some(Boolean) ? dice : [],
  })
    .map(([name, value]) => [name, name === 'options' ? JSON.stringify(value) : String(value ?? '')])
    .filter(([name, value]) => value && value !== UNSAID[name]);
  return `#/calc?${new URLSearchParams(said)}`;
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
