/** The challenges that a browser has met, the date that names today's deal, and the streak. */

import type { RulesChoice } from '../generated/wire';

/** The one attempt that counts, as far as it has come. */
export interface Attempt {
  code: string;
  /** When its first hand was dealt, in milliseconds since 1970. */
  begun: number;
  steps: number;
  /** That of the hand in play. */
  number: number;
  /** Only once it is finished. */
  total?: number;
}

export interface Challenge {
  rules: RulesChoice;
  seed: string;
  /** When this browser first kept it. */
  met: number;
  attempt?: Attempt;
  /** Friends' finished attempts. */
  rivals: { code: string; name: string }[];
  /** The codes of one's own links, which are no rivals. */
  sent: string[];
  /** The code of the expert's attempt, finished or not. */
  par?: string;
}

export type Challenges = Record<string, Challenge | undefined>;

const DAY_MS = 86_400_000;
/** China has one time zone, and no summer time. */
const BEIJING_MS = 8 * 3_600_000;

/** The date in Beijing, such as "2027-01-31". It is the seed of that day's deal. */
export const dayOf = (time: number) => new Date(time + BEIJING_MS).toISOString().slice(0, 10);

export const isDaily = (seed: string) => /^\d{4}-\d\d-\d\d$/.test(seed) && !isNaN(Date.parse(seed));

export const idOf = ({ preset }: Pick<RulesChoice, 'preset'>, seed: string) => `${preset}/${seed}`;

export const isFinished = (attempt?: Attempt) => attempt?.total !== undefined;

export function newChallenge(rules: RulesChoice, seed: string): Challenge {
  return { rules, seed, met: Date.now(), rivals: [], sent: [] };
}

/** The days in a row with a finished deal that was begun in time. Today's may be still to come. */
export function streakOf(challenges: Challenges, now: number): number {
  const days = new Set(
    Object.values(challenges)
      .filter((one) => isFinished(one?.attempt) && dayOf(one!.attempt!.begun) <= one!.seed)
      .map((one) => one!.seed),
  );
  const last = days.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayOf(last - streak * DAY_MS))) streak += 1;
  return streak;
}

/** Merge two phones' challenges. Of two attempts the earlier counts, and of two copies of one the further. */
export function withFirstAttempts(here: Challenges, there: Challenges): Challenges {
  const both = { ...there, ...here };
  for (const [id, theirs] of Object.entries(there)) {
    const ours = here[id];
    if (!ours || !theirs) continue;
    const rivals = theirs.rivals.filter(({ code }) => !ours.rivals.some((known) => known.code === code));
    both[id] = {
      ...theirs,
      ...ours,
      attempt: counted(ours.attempt, theirs.attempt),
      rivals: [...ours.rivals, ...rivals],
      sent: [...new Set([...ours.sent, ...theirs.sent])],
    };
  }
  return both;
}

function counted(ours?: Attempt, theirs?: Attempt): Attempt | undefined {
  if (!ours || !theirs) return ours ?? theirs;
  if (ours.begun !== theirs.begun) return ours.begun < theirs.begun ? ours : theirs;
  return !isFinished(ours) && (isFinished(theirs) || theirs.steps > ours.steps) ? theirs : ours;
}
