/** Challenges in the user's language. */

import { language, t } from '../lib/i18n.svelte';
import { isDaily, isFinished, type Attempt } from './challenges';

export function dateWords(day: string): string {
  return new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeZone: 'UTC' }).format(
    Date.parse(day),
  );
}

export function challengeName(seed: string): string {
  return isDaily(seed) ? t('challenge.daily', { date: dateWords(seed) }) : t('challenge.own');
}

export function stateWords(attempt?: Attempt): string {
  const state = isFinished(attempt) ? 'finished' : attempt ? 'playing' : 'new';
  return t(`challenge.state.${state}`, { number: attempt?.number });
}

export const streakWords = (days: number) => (days ? t('challenge.streak', { days }) : '');
