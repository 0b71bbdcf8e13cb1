/** The room's members, as the seats of one hand. */

import type { HandInfo, MemberState, RoomState, Settlement } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import type { Person } from './board/SeatLabel.svelte';
import { pointsOf } from './position';

/** By seat, and then those who turn outside birds, with the scores as they stand after `settlements`. */
export function peopleOf(
  room: RoomState,
  info: HandInfo,
  settlements: readonly Settlement[],
  name: (member: MemberState) => string,
): Person[] {
  return info.members.map((id, seat) => {
    const member = room.members.find((member) => member.id === id);
    return {
      name: member ? name(member) : '',
      total: info.totals[seat] + pointsOf(settlements, seat),
      turtles: member?.turtles,
      offline: !!member && !member.bot && !member.online && !member.autopilot,
      autopilot: member?.autopilot,
    };
  });
}

/** A watcher looks over the first chair, which stays put while the deal moves round. */
export function watchedSeat({ dealer, facts }: HandInfo): number {
  return (facts.players - dealer) % facts.players;
}

export function headingOf({ settings }: RoomState, { number }: HandInfo): string {
  return t(settings.hands ? 'table.heading' : 'table.heading_open', { number, hands: settings.hands });
}
