import type { Chatted, Said, ServerMessage } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { settings } from '../lib/settings.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { turnChime } from '../table/sound';
import type { Connection } from './connection.svelte';
import { memberOf, nameOf } from '../members/names';

export type Line = Said | Chatted;

const BUZZ_MS = [120, 80, 120];
const KEPT = 40;

export function isLine(message: ServerMessage): message is Line {
  return message.type === 'said' || message.type === 'chatted';
}

export function wordsOf(line: Line): string {
  return line.type === 'said' ? t(`room.phrase.${line.phrase}`) : line.text;
}

/** What has been said since the page was opened, and what its user is typing. */
export class Chat {
  lines = $state.raw<Line[]>([]);
  draft = $state('');

  /** Make sure that a line gets through where its bubble cannot, and that a nudge rouses whoever is holding things up. */
  hear(line: Line, { room, me, hand, seated }: Connection): void {
    const { member } = line;
    this.lines = [...this.lines.slice(1 - KEPT), line];
    if (line.type === 'chatted' && member === me?.id) this.draft = '';
    if (!room) return;
    // A watcher has no place at the table for a bubble, and a sheet hides everybody's.
    if (
      memberOf(room, member)?.chair === null ||
      (member !== me?.id && document.querySelector('dialog[open]'))
    ) {
      toast(t('room.said', { name: nameOf(room, member), phrase: wordsOf(line) }));
    }
    const awaited = room.stage === 'playing' ? hand?.prompt : seated && !me?.ready;
    if (line.type !== 'said' || line.phrase !== 'hurry' || member === me?.id || !awaited) return;
    turnChime();
    if (settings.sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }
}
