/** What the user may ask for about a chair or a person. The server has the last word. */

import type { ClientMessage, MemberState, RoomState } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import type { Connection } from './connection.svelte';

export interface MemberAction {
  label: string;
  message: ClientMessage;
}

function offered(...candidates: [allowed: unknown, key: string, message: ClientMessage][]): MemberAction[] {
  return candidates
    .filter(([allowed]) => allowed)
    .map(([, key, message]) => ({ label: t(`room.action.${key}`), message }));
}

export function memberActions(
  { me, seated, hosting }: Connection,
  room: RoomState,
  who: MemberState,
): MemberAction[] {
  if (!me) return [];
  const { id: member, chair } = who;
  const waiting = room.stage === 'waiting';
  if (member === me.id) {
    const mayTurn = !seated && room.facts.outside_tiles > 0 && !me.outside;
    return offered(
      [seated && waiting, 'stand', { type: 'sit', chair: null }],
      [mayTurn, 'outside', { type: 'propose', motion: { type: 'turn_outside' } }],
      [me.outside, 'stop_outside', { type: 'stop_outside' }],
    );
  }
  const away = seated && chair !== null && who.absent && !who.left;
  const mayTake = chair !== null && waiting && who.bot;
  return offered(
    [mayTake, 'sit', { type: 'sit', chair }],
    [chair !== null && !mayTake && !seated, 'swap', { type: 'propose', motion: { type: 'swap_in', member } }],
    [away && !who.autopilot, 'autopilot', { type: 'autopilot', on: true, member }],
    [away && who.autopilot, 'wait_for', { type: 'autopilot', on: false, member }],
    [hosting && mayTake, 'no_bot', { type: 'set_bot', chair: chair!, level: null }],
    [
      hosting && !who.bot && member !== room.host && (waiting || chair === null),
      'remove',
      { type: 'remove', member },
    ],
  );
}
