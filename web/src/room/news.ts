/** Lines of news for what happens in a room and would otherwise go unnoticed. */

import type { Decided, RoomState, ServerMessage } from '../generated/wire';
import { listed, t } from '../lib/i18n.svelte';
import { sameRules } from '../rules/ruleset';
import { isCancelled, motionWords, sameTerms, settingWords, withdrawalWords } from '../members/motions';
import { memberOf, nameOf } from '../members/names';

/** What to tell member `me`, who knew the room as `room` until `message` came. */
export function newsOf(message: ServerMessage, room: RoomState, me: number | null): string[] {
  if (me !== null && 'you' in message && message.you.member === null) return [t('room.seat_gone')];
  switch (message.type) {
    case 'notice':
      // A void hand is too much for a passing line, and gets a sheet of its own.
      if (message.kind.startsWith('void_')) return [];
      return [t(`server.notice.${message.kind}`, { name: nameOf(room, message.member) })];
    case 'decided':
      return decision(message, room);
    case 'room_changed':
      return room.solo
        ? []
        : [
            ...comings(room, message.room, me),
            ...settingChanges(room, message.room),
            ...cancellations(room, message.room),
            ...endedBirds(room, message.room, me),
          ];
    default:
      return [];
  }
}

function decision({ proposal, agreed }: Decided, room: RoomState): string[] {
  const later = room.stage === 'playing';
  if (agreed && room.stage === 'over' && proposal.motion.type === 'change_rules')
    return [t('room.vote.agreed_next_match')];
  if (room.solo) return later ? [t('room.after_this_hand')] : [];
  const outcome = agreed ? (later ? 'agreed_later' : 'agreed') : 'fallen';
  return [t(`room.vote.${outcome}`, { motion: motionWords(room, proposal) })];
}

function cancellations({ proposal }: RoomState, after: RoomState): string[] {
  const cancelled = after.withdrawn.filter((one) => isCancelled(one) && one.proposal.id === proposal?.id);
  return cancelled.map((one) => withdrawalWords(after, one));
}

/** Outside birds are a stake, which ends with the match or the rules that it was made under. */
function endedBirds(before: RoomState, after: RoomState, me: number | null): string[] {
  const renewed = before.match !== after.match || !sameRules(before.settings.rules, after.settings.rules);
  return renewed && memberOf(before, me)?.outside && !memberOf(after, me)?.outside
    ? [t('room.outside_ended')]
    : [];
}

function comings(before: RoomState, after: RoomState, me: number | null): string[] {
  const people = (room: RoomState) => room.members.filter(({ id, bot, left }) => !bot && !left && id !== me);
  const missing = (room: RoomState, id: number) => memberOf(room, id)?.left ?? true;
  return [
    ...people(after)
      .filter(({ id }) => missing(before, id))
      .map(({ name }) => t('room.came', { name })),
    ...people(before)
      .filter(({ id }) => missing(after, id) && !takesBack(before, id))
      .map(({ name }) => t('room.went', { name })),
  ];
}

/** One who gets their old seat back drops their second name, but has not gone. */
function takesBack(room: RoomState, id: number): boolean {
  return [room.proposal, ...room.agreed].some(
    (asked) => asked?.by === id && asked.motion.type === 'take_back',
  );
}

function settingChanges({ settings: before }: RoomState, { settings: after, stage }: RoomState): string[] {
  // After the last hand, the news of the vote says more truly what has changed.
  if (stage === 'over' && !sameTerms(before, after)) return [];
  const old = settingWords(before);
  const changes = settingWords(after).filter((words, place) => words !== old[place]);
  const lines = changes.length ? [t('room.changed', { what: listed(changes) })] : [];
  return stage === 'waiting' && !sameRules(before.rules, after.rules)
    ? [t('room.new_rules'), ...lines]
    : lines;
}
