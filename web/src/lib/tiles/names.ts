import { language, t } from '../i18n.svelte';
import { settings } from '../settings.svelte';

/** 三万, or "3 Characters". */
export function tileName(tile: string): string {
  return t(`terms.tile.${tile}`);
}

export function showsNumerals(): boolean {
  return settings.numerals ?? language() === 'en';
}

/** For `sort`: 万, 筒, 条, then honours, each by rank. */
export function byTileOrder(a: string, b: string): number {
  return (a[1] + a[0]).localeCompare(b[1] + b[0], 'en');
}
