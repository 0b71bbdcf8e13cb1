/** The scorer's ids and numbers, put into words. */

import type { Pattern, Refusal, Score } from '../generated/wire';
import { has, t } from '../lib/i18n.svelte';
import { merged } from './arithmetic';

export type SeatName = (seat: number) => string;

export function manualLink(family: string, id: string): string {
  return `#/manual/term/${id}?family=${family}`;
}

export function patternName(family: string, { id, value }: Pattern): string {
  const graded = `terms.grade.${family}.${id}.${value}`;
  return t(has(graded) ? graded : `terms.pattern.${family}.${id}`);
}

/** All of a score's patterns on one line. */
export function patternNames(family: string, score: Score): string {
  return merged(score.patterns)
    .map((pattern) => patternName(family, pattern))
    .join(t('score.and'));
}

export function valueText(family: string, value: number): string {
  return t(`terms.unit.${family}.value`, { count: value });
}

export function refusalText({ reason, have, need }: Refusal): string {
  if (have != null && need != null) return t('terms.refusal.short_of_minimum', { have, short: need - have });
  return t(`terms.refusal.${reason}`);
}
