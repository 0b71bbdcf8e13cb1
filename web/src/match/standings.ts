/** A match's scores, by person. */

import type { Series } from '../charts/layout';
import type { HandResult, MatchState, RoomState } from '../generated/wire';
import { memberName } from '../members/names';

/** A match, from its own page or from its table. A visitor who has only the table's code gets no `id`. */
export type Scores = Pick<MatchState, 'started' | 'finished' | 'members' | 'results'> & { id: string | null };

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

/** Whoever has played counts, and until the match is over whoever is about to. */
export function scoresAt({ match_id: id, started, stage, members, results }: RoomState): Scores {
  const finished = stage === 'over';
  const counted = members.filter(
    (member) =>
      results.some((hand) => hand.members.includes(member.id)) ||
      (member.chair !== null && !(finished && id)),
  );
  return { id, started: started ?? 0, finished, members: counted, results };
}

/** In the order of joining, so that each keeps a colour in the chart. */
export function standingsOf({ members, results }: Scores): Standing[] {
  const scoring = [...members].sort((a, b) => a.id - b.id);
  return scoring.map((member) => {
    const { id, total, turtles } = member;
    let running = 0;
    return {
      id,
      total,
      turtles,
      name: memberName(member),
      totals: results.map((hand) => (running += gainOf(hand, id) ?? 0)),
      rank: 1 + scoring.filter((other) => other.total > total).length,
      wins: results.filter(({ winners }) => winners.includes(id)).length,
      given: results.filter(({ giver }) => giver === id).length,
    };
  });
}
