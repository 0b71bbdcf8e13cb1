/** Circles on the server, and the personal codes that this browser has kept. */

import type { CircleState, PersonalLink } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { navigate } from '../lib/router.svelte';
import { recall, remember } from '../lib/storage';
import { can, HttpError, request } from '../lib/transport';
import { circleKey, makeCircleKey } from '../lib/transport/circle-key';
import { toast } from '../lib/ui/toasts.svelte';
import { circleLink } from '../members/links';

const CODES = 'circle-codes';

interface KeptCode {
  code: string;
  person: number;
  serial: number;
}

export async function myCircles(): Promise<CircleState[]> {
  return can.share && circleKey() ? request('GET /api/circles') : [];
}

function keepCode(circle: string, code: KeptCode): void {
  remember(CODES, { ...recall(CODES, {}), [circle]: code });
}

function keptCode(circle: string): KeptCode | undefined {
  return recall<Record<string, KeptCode>>(CODES, {})[circle];
}

/** The link for the code that this browser has kept, if the server says that it still holds. */
export async function ownLink({ id, you }: CircleState): Promise<PersonalLink | undefined> {
  const code = keptCode(id)?.code;
  if (!code) return undefined;
  try {
    const link = await request('POST /api/circles/{circle}/own-link', { circle: id, body: { code } });
    keepCode(id, { code, person: you, serial: link.serial });
    return link;
  } catch (error) {
    if (!(error instanceof HttpError) || error.status !== 404) throw error;
  }
}

/** One's own personal code, unless this browser never had it or another has been issued since. */
export function ownCode({ id, you, people }: CircleState): string | undefined {
  const kept = keptCode(id);
  const holds = kept?.person === you && people.find((one) => one.id === you)?.codes === kept.serial;
  return holds ? kept.code : undefined;
}

export async function issueCode({ id, you }: CircleState, person: number): Promise<PersonalLink> {
  const link = await request('POST /api/circles/{circle}/people/{person}/code', { circle: id, person });
  if (person === you) keepCode(id, { code: link.code, person, serial: link.serial });
  return link;
}

/** Become whoever this code, or the personal link in this text, belongs to, and go to their circle. */
export async function useCode(typed: string, { replace = false } = {}): Promise<void> {
  const plain = typed.normalize('NFKC');
  const code = /(?:\w{4}-){3}\w{4}/.exec(plain.split('#/code/').at(-1)!)?.[0] ?? plain;
  makeCircleKey();
  const { link, person, codes } = await request('POST /api/circle-codes', { body: { code } });
  keepCode(link.split('.')[0], { code, person, serial: codes });
  toast(t('circle.code.welcome'));
  navigate(circleLink(link), { replace });
}
