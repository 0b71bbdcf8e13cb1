/** The matches that this browser has played, and who it was in each. */

import type { MatchSummary } from '../generated/wire';
import { recall, remember } from '../lib/storage';
import { request } from '../lib/transport';
import { listFor, type SeatKey } from '../members/keys';

const KEY = 'played-as';
/** Only a reminder, which `matchesOf` renews. */
const MOST = 500;

type Part = [match: string, member: number];

export function keepParts(parts: Part[]): void {
  const news = parts.filter(([match, member]) => memberIn(match) !== member);
  if (news.length) remember(KEY, [...news, ...recall<Part[]>(KEY, [])].slice(0, MOST));
}

export function memberIn(match: string): number | null {
  return recall<Part[]>(KEY, []).find(([id]) => id === match)?.[1] ?? null;
}

/** The latest first. */
export async function matchesOf(keys: SeatKey[]): Promise<MatchSummary[]> {
  const found = await listFor((some) => request('POST /api/matches/mine', some), keys);
  const matches = [...new Map(found.map((match) => [match.id, match])).values()];
  matches.sort((a, b) => b.started - a.started);
  keepParts(matches.slice(0, MOST).map(({ id, you }) => [id, you]));
  return matches;
}
