import type { MemberState, RoomState } from '../generated/wire';
import { listed, t } from '../lib/i18n.svelte';
import { pictured } from './avatars';
import { spaced } from './links';

/** A room or a match. */
interface Company {
  members: readonly MemberState[];
}

/** What to call a member. Bots are named after birds. A solo player may have no name, and is "You" only to themselves. */
export function memberName({ name, bot_number, mine }: MemberState & { mine?: boolean }): string {
  if (bot_number !== null) return t(`room.bot.${bot_number}`);
  return name || t(mine ? 'terms.relative.0' : 'room.unnamed');
}

/** The same room or match, as member `me` reads it. */
export function readBy<T extends Company>(company: T, me: number | null): T {
  return {
    ...company,
    members: pictured(company.members).map((one) => (one.id === me ? { ...one, mine: true } : one)),
  };
}

/** What a room is called. A code that no longer works is not shown, since people would pass it on. */
export function roomTitle({
  solo,
  code,
  code_works,
}: Pick<RoomState, 'solo' | 'code' | 'code_works'>): string {
  return solo ? t('room.solo') : code_works ? t('room.title', { code: spaced(code) }) : t('room.by_link');
}

export function memberOf({ members }: Company, id: number | null): MemberState | undefined {
  return members.find((member) => member.id === id);
}

export function nameOf(company: Company, id: number | null): string {
  const member = memberOf(company, id);
  return member ? memberName(member) : t('room.someone');
}

export function namesOf(company: Company, ids: readonly number[]): string {
  return listed(ids.map((id) => nameOf(company, id)));
}
