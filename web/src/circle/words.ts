import type { Who } from '../generated/wire';
import { language, t, type Arguments } from '../lib/i18n.svelte';
import { confirmed } from '../lib/ui/confirm.svelte';

export const SPANS = { evening: 10, month: 7, year: 4, all: 0 } as const;

/** A solo player has no name. */
export function whoName({ kind, name }: Who): string {
  return kind === 'person' && !name ? t('terms.relative.0') : t(`circle.who.${kind}`, { name });
}

/** An evening, a month, a year or all time. An evening in the year of `tonight` goes without its year. */
export function periodWords(period: string, tonight = ''): string {
  if (!/^\d{4}/.test(period)) return t('circle.span.all');
  const [year, month, day] = period.split('-').map(Number);
  return new Date(year, (month ?? 1) - 1, day ?? 1).toLocaleDateString(language(), {
    year: day && tonight.startsWith(String(year)) ? undefined : 'numeric',
    month: day ? 'short' : month ? 'long' : undefined,
    day: day ? 'numeric' : undefined,
    weekday: day ? 'short' : undefined,
  });
}

/** Standings are kept by game, and a game is named by its preset. */
export function gameName(family: string): string {
  return t(`terms.preset.${family}`);
}

/** Put the question `KEY_ask`, which `KEY_help` explains. */
export function agrees(key: string, yes: string, args?: Arguments): Promise<boolean> {
  return confirmed({ title: t(`${key}_ask`, args), text: t(`${key}_help`, args), yes });
}
