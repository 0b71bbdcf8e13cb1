import { has, t } from '../i18n.svelte';
import { tileName } from '../tiles/names';
import type { HttpError } from './host';

/** An error in a player's words: the server's own text begins with the name of a field of the API. */
export function faultText(error: unknown): string {
  const { message, body = {} } = error as HttpError;
  const { key, arguments: given } = body as { key?: string; arguments?: Record<string, string> };
  if (!key || !has(key)) return message;
  const fault = t(key, given?.tile ? { ...given, tile: tileName(given.tile) } : given);
  return given?.nearest && has('rules.nearest') ? t('rules.nearest', { ...given, fault }) : fault;
}
