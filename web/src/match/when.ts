import { language } from '../lib/i18n.svelte';

/** A time in seconds since 1970, as briefly as will tell it from others: the hour today, or else the day. */
export function whenWords(seconds: number): string {
  const [date, now] = [new Date(seconds * 1000), new Date()];
  if (date.toDateString() === now.toDateString())
    return date.toLocaleString(language(), { timeStyle: 'short' });
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return date.toLocaleString(language(), { year, month: 'short', day: 'numeric' });
}
