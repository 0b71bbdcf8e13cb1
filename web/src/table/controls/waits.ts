import type { Aids, Prompt, RuleFacts, CountedWait, WaitWorth } from '../../generated/wire';
import { t } from '../../lib/i18n.svelte';
import { valueText } from '../../score/words';

type Facts = Pick<RuleFacts, 'family' | 'minimum'>;

/** What a wait is worth, in two or three words. Nothing for a plain win under rules where any win will do. */
export function briefWorth(
  { drawn, given }: CountedWait,
  { family, minimum }: Facts,
): { text: string; short: boolean } {
  if (given.value !== null) return { text: minimum ? valueText(family, given.value) : '', short: false };
  if (drawn.value !== null) {
    return {
      text: t('table.wait.drawn_only', { worth: minimum ? valueText(family, drawn.value) : '' }),
      short: false,
    };
  }
  return { text: shortfall(drawn) ?? t('table.wait.no_win'), short: true };
}

function shortfall({ refusal }: WaitWorth): string | null {
  if (refusal?.have == null || refusal.need == null) return null;
  return t('table.wait.short', { count: refusal.need - refusal.have });
}

/** Live waits come before dead ones, and those that would win before those that fall short. The last go first where room is tight. */
export function bestFirst(waits: readonly CountedWait[]): CountedWait[] {
  const refusals = ({ drawn, given }: CountedWait) => Number(!!drawn.refusal) + Number(!!given.refusal);
  const have = ({ drawn }: CountedWait) => drawn.refusal?.have ?? 0;
  const dead = ({ left }: CountedWait) => Number(!left);
  return [...waits].sort((a, b) => dead(a) - dead(b) || refusals(a) - refusals(b) || have(b) - have(a));
}

export type Readiness = { kind: 'ready' } | { kind: 'short'; have: number; need: number };

/** Whether a hand with these waits can win, or else how near its best wait comes to the minimum. */
export function readinessOf(waits: readonly CountedWait[]): Readiness | null {
  const worths = waits.flatMap(({ drawn, given }) => [drawn, given]);
  if (worths.some(({ refusal }) => !refusal)) return { kind: 'ready' };
  const short = worths.flatMap(({ refusal }) =>
    refusal?.have == null || refusal.need == null ? [] : [{ have: refusal.have, need: refusal.need }],
  );
  return short.length ? { kind: 'short', ...short.sort((a, b) => b.have - a.have)[0] } : null;
}

/** How to mark a discard that leaves the hand ready. With a win on offer, nearly all would be. */
export function readinessAfter(tile: string, prompt: Prompt | null, aids: Aids | null): Readiness | null {
  if (prompt?.forced || prompt?.offers.some(({ type }) => type === 'win')) return null;
  return readinessOf(aids?.discards.find((discard) => discard.tile === tile)?.waits ?? []);
}
