/** Proposals and settings in words. */

import type { Proposal, RoomState, RulesAndLength, Settings, Withdrawn } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { sameRules } from '../rules/ruleset';
import { nameOf } from './names';

export function lengthWords(hands: number | null): string {
  return hands === null
    ? t('room.open_ended')
    : t(hands === 1 ? 'room.one_hand' : 'room.hands', { count: hands });
}

/** A planned length, in 圈 too if it is a whole number of them. A 圈 is as many hands as there are players. */
export function plannedLength({ hands, rules }: RulesAndLength): string {
  const rounds = (hands ?? 0) / Number(rules.options.players ?? 4);
  if (!rounds || !Number.isInteger(rounds)) return lengthWords(hands);
  return t(rounds === 1 ? 'room.one_round' : 'room.rounds', { hands: lengthWords(hands), count: rounds });
}

/** What a table has agreed besides its rules, a phrase each. */
export function settingWords({ hands, rules, seating, clock, coach }: Settings): string[] {
  return [
    plannedLength({ hands, rules }),
    t(`room.seating.${seating}`),
    clock === null ? t('room.no_clock') : t('room.clock_of', { seconds: clock }),
    t(coach ? 'room.coach_on' : 'room.coach_off'),
  ];
}

export function motionWords(room: RoomState, { by, motion }: Proposal): string {
  const other = 'member' in motion ? motion.member : null;
  return t(`room.motion.${motion.type}`, { name: nameOf(room, by), other: nameOf(room, other) });
}

/** Its proposer took it back before anything was agreed. */
export function isCancelled({ reason }: Withdrawn): boolean {
  return reason === 'proposer_withdrew';
}

export function withdrawalWords(room: RoomState, { proposal, reason }: Withdrawn): string {
  return t('room.vote.withdrawn', { motion: motionWords(room, proposal), reason: t(`server.${reason}`) });
}

/** The rules and the length as they will be once all that is agreed has taken effect. */
export function comingTerms({ settings, agreed }: RoomState): RulesAndLength {
  const changes = agreed.flatMap(({ motion }) => (motion.type === 'change_rules' ? [motion] : []));
  const { rules, hands } = changes.pop() ?? settings;
  return { rules, hands };
}

export function sameTerms(a: RulesAndLength, b: RulesAndLength): boolean {
  return sameRules(a.rules, b.rules) && a.hands === b.hands;
}
