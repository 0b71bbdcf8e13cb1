/** The room's members, as the seats of one hand. */

import type { HandInfo, RoomState } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import type { Person } from '../table/board/SeatLabel.svelte';
import { memberName, memberOf } from '../members/names';

/** By seat, and then those who turn outside birds. */
export function peopleOf(room: RoomState, info: HandInfo): Person[] {
  return info.members.map((id, seat) => {
    const member = memberOf(room, id);
    return {
      name: member ? memberName(member) : '',
      total: info.totals[seat],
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

export function headingOf({ settings, stage }: RoomState, { number }: HandInfo): string {
  // A length that is agreed after the last hand is the next match's.
  const hands = stage === 'over' ? number : settings.hands;
  return t(hands ? 'table.heading' : 'table.heading_open', { number, hands });
}
