/** A match's scores, by person. */

import type { Series } from '../charts/layout';
import type { HandResult, RoomState } from '../generated/wire';
import { memberName } from './names';

export interface Standing extends Series {
  id: number;
  total: number;
  /** From 1; those who are level share it. */
  rank: number;
  wins: number;
  /** 放炮: winning tiles given to others. */
  given: number;
}

export function gainOf({ members, points }: HandResult, member: number): number | undefined {
  return points[members.indexOf(member)];
}

/** Everyone who sits at the table or has scored in this match, in the order of joining. */
export function standingsOf({ members, results }: RoomState): Standing[] {
  const scoring = members.filter(
    ({ id, chair }) => chair !== null || results.some((hand) => hand.members.includes(id)),
  );
  return scoring.map((member) => {
    const { id, total, turtles } = member;
    let running = 0;
    return {
      id,
      total,
      turtles,
      name: memberName(member, members),
      totals: results.map((hand) => (running += gainOf(hand, id) ?? 0)),
      rank: 1 + scoring.filter((other) => other.total > total).length,
      wins: results.filter(({ winners }) => winners.includes(id)).length,
      given: results.filter(({ giver }) => giver === id).length,
    };
  });
}
