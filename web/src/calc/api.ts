/** What the calculator asks the server besides its three questions. The client holds no rules. */

import type { FormSpec, Request, TypedHand } from '../generated/wire';
import { HttpError, request } from '../lib/http';
import { has, t } from '../lib/i18n.svelte';
import { tileName } from '../lib/tiles/names';
import type { RuleSet } from '../rules/ruleset';
import type { Hand } from './hand';

const known = new Map<string, Promise<FormSpec>>();

/** The tiles, ways of winning and further questions that these rules have. */
export function fetchFormSpec({ preset, options }: RuleSet): Promise<FormSpec> {
  const body = { rules: preset, options, hand: '' };
  const key = JSON.stringify(body);
  const inputs = known.get(key) ?? request<FormSpec>('/api/calculator/inputs', { body });
  known.set(key, inputs);
  inputs.catch(() => known.delete(key));
  return inputs;
}

/** Read tiles in any notation. This is the reverse of `handRequest`. */
export async function readHand(
  { preset, options }: RuleSet,
  fields: Pick<Request, 'hand' | 'melds' | 'win' | 'birds'>,
): Promise<{ hand: Hand; turned: string[]; birds: string[] }> {
  const body = { rules: preset, options, ...fields };
  const { tiles, melds, win, birds } = await request<TypedHand>('/api/calculator/read', { body });
  return { hand: { tiles: [...tiles, ...win.slice(0, 1)], melds }, turned: win.slice(1), birds };
}

/** An error in a player's words: the server's own text begins with the name of a field of the API. */
export function faultText(error: unknown): string {
  if (!(error instanceof HttpError)) throw error;
  const { key, arguments: given } = error.body as { key?: string; arguments?: Record<string, string> };
  if (!key || !has(key)) return error.message;
  return t(key, given?.tile ? { ...given, tile: tileName(given.tile) } : given);
}
