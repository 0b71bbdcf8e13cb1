import type { MemberState, RoomState } from '../generated/wire';
import { t } from '../lib/i18n.svelte';

const BOT_NAMES = 8;

/** What to call a member. Bots are named after birds, in the order in which they came. */
export function memberName(member: MemberState, members: readonly MemberState[]): string {
  if (!member.bot) return member.name || t('terms.relative.0');
  const earlier = members.filter((other) => other.bot && other.id < member.id).length;
  return t(`room.bot.${earlier % BOT_NAMES}`);
}

export function memberOf(room: RoomState, id: number | null): MemberState | undefined {
  return room.members.find((member) => member.id === id);
}

export function nameOf(room: RoomState, id: number | null): string {
  const member = memberOf(room, id);
  return member ? memberName(member, room.members) : t('room.someone');
}

export function namesOf(room: RoomState, ids: readonly number[]): string {
  return ids.map((id) => nameOf(room, id)).join(t('house.list_comma'));
}
