/** The scorer's ids and numbers, put into words. */

import type { Group, Pattern, Refusal, RulesChoice, Score } from '../generated/wire';
import { dotted, has, listed, t } from '../lib/i18n.svelte';
import { absentSuits } from './arithmetic';

export type SeatName = (seat: number) => string;

export function manualLink(family: string, id: string, rules?: RulesChoice): string {
  const table = rules ? { rules: rules.preset, options: JSON.stringify(rules.options) } : undefined;
  return `#/manual/term/${id}?${new URLSearchParams({ family, ...table })}`;
}

/** Given the hand's `groups`, a pattern that is about what the hand lacks names it. */
export function patternName(family: string, { id, value }: Pattern, groups: readonly Group[] = []): string {
  if (groups.length && has(`score.absent.${id}`)) {
    const suits = absentSuits({ id, value }, groups).map((suit) => t(`score.suit.${suit}`));
    return t(`score.absent.${id}`, { suits: listed(suits) });
  }
  const graded = `terms.grade.${family}.${id}.${value}`;
  return t(has(graded) ? graded : `terms.pattern.${family}.${id}`);
}

/** All of a score's patterns on one line, with "×2" after one that counts twice. */
export function patternNames(family: string, { patterns, groups }: Score): string {
  return [...new Set(patterns.map(({ id }) => id))]
    .map((id) => {
      const lines = patterns.filter((line) => line.id === id);
      const name = patternName(
        family,
        { id, value: lines.reduce((sum, { value }) => sum + value, 0) },
        groups,
      );
      return lines.length > 1 ? `${name} ×${lines.length}` : name;
    })
    .join(t('score.and'));
}

/** Patterns by their ids alone, each once. */
export function patternList(family: string, ids: readonly string[]): string {
  return dotted(...[...new Set(ids)].map((id) => t(`terms.pattern.${family}.${id}`)));
}

export function valueText(family: string, value: number): string {
  return t(`terms.unit.${family}.value`, { count: value });
}

export function refusalText({ reason, have, need }: Refusal): string {
  if (have != null && need != null) return t('terms.refusal.short_of_minimum', { have, short: need - have });
  return t(`terms.refusal.${reason}`);
}
