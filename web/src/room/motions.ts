/** Proposals and settings in words. */

import type { Proposal, RoomState, Settings } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { nameOf } from './names';

export function lengthWords(hands: number | null): string {
  return hands === null
    ? t('room.open_ended')
    : t(hands === 1 ? 'room.one_hand' : 'room.hands', { count: hands });
}

/** What a table has agreed besides its rules, a phrase each. */
export function settingWords({ hands, seating, clock, coach }: Settings): string[] {
  return [
    lengthWords(hands),
    t(`room.seating.${seating}`),
    clock === null ? t('room.no_clock') : t('room.clock_of', { seconds: clock }),
    t(coach ? 'room.coach_on' : 'room.coach_off'),
  ];
}

export function motionWords(room: RoomState, { by, motion }: Proposal): string {
  const other =
    motion.type === 'swap_in'
      ? room.chairs[motion.chair]
      : motion.type === 'take_back'
        ? motion.member
        : null;
  return t(`room.motion.${motion.type}`, { name: nameOf(room, by), other: nameOf(room, other) });
}
