import type { Said } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { settings } from '../lib/settings.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { turnChime } from '../table/sound';
import type { Connection } from './connection.svelte';
import { memberOf, nameOf } from './names';

const BUZZ_MS = [120, 80, 120];

/** Make sure that a phrase gets through where its bubble cannot, and that a nudge rouses whoever is holding things up. */
export function overhear({ member, phrase }: Said, { room, me, hand, seated }: Connection): void {
  if (!room) return;
  // A watcher has no place at the table for a bubble, and a sheet hides everybody's.
  if (memberOf(room, member)?.chair === null || document.querySelector('dialog[open]')) {
    toast(t('room.said', { name: nameOf(room, member), phrase: t(`room.phrase.${phrase}`) }));
  }
  const awaited = room.stage === 'playing' ? hand?.prompt : seated && !me?.ready;
  if (phrase !== 'hurry' || member === me?.id || !awaited) return;
  turnChime();
  if (settings.sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
