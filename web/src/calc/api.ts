/** What the calculator asks the server besides its three questions. The client holds no rules. */

import type { FormSpec, Invite, Request } from '../generated/wire';
import { memoized } from '../lib/memoized';
import { can, request } from '../lib/transport';
import type { RuleSet } from '../rules/ruleset';
import type { Hand } from './hand';

/** What may be typed along with a hand's tiles. */
export interface Typed {
  how: string;
  /** The further tiles that a kong turned, beside the winning one. */
  turned: string[];
  aside: number;
}

const formSpec = memoized((body: Request) => request('POST /api/calculator/inputs', { body }));

/** The tiles, ways of winning and further questions that these rules have. */
export function fetchFormSpec({ preset, options }: RuleSet): Promise<FormSpec> {
  return formSpec({ rules: preset, options, hand: '' });
}

/** Read tiles in any notation, and rules by any name. This is the reverse of `handRequest`. */
export async function readHand(
  { preset, options }: RuleSet,
  fields: Pick<Request, 'hand' | 'melds' | 'win' | 'birds' | 'how'>,
): Promise<Typed & { rules: RuleSet; hand: Hand; birds: string[] }> {
  const body = { rules: preset, options, ...fields };
  const read = await request('POST /api/calculator/read', { body });
  const { how, tiles, melds, win, birds, aside } = read;
  const rules = { preset: read.rules, options: read.options } as RuleSet;
  return {
    rules,
    how,
    aside,
    hand: { tiles: [...tiles, ...win.slice(0, 1)], melds },
    turned: win.slice(1),
    birds,
  };
}

/** A link to an address of the calculator that opens on other phones too. */
export async function fetchLink(address: string): Promise<Invite> {
  if (!can.share) return { code: '', url: new URL(address, location.href).href, qr: '', reachable: true };
  return request('POST /api/calculator/link', { body: address.slice(address.indexOf('?') + 1) });
}
