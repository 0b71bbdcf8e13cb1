/** This browser's challenges and today's date, as pages read and change them. */

import { t } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import { dayOf, isDaily, newChallenge, streakOf, type Challenge, type Challenges } from './challenges';

const LOOK_EVERY_MS = 20_000;

const stored = () => recall<Challenges>('challenges', {});

/** Goes up whenever the storage may have changed. */
let changes = $state(0);
let now = $state(Date.now());

const lookAtClock = () => (now = Date.now());
setInterval(lookAtClock, LOOK_EVERY_MS);
document.addEventListener('visibilitychange', lookAtClock);
addEventListener('storage', () => (changes += 1));

export const today = () => dayOf(now);
export const streak = () => streakOf(allChallenges(), now);

/** Always read from the storage, since another tab may have played on. */
export function allChallenges(): Challenges {
  void changes;
  return stored();
}

/** The challenge with this id. The deal of a day is there without having been kept. */
export function challengeOf(id: string): Challenge | undefined {
  const [preset, seed] = id.split('/');
  return allChallenges()[id] ?? (isDaily(seed) ? newChallenge({ preset, options: {} }, seed) : undefined);
}

/** Store a challenge. Throws if the browser refuses, so that no tile is shown for a move that is not kept. */
export function keep(id: string, challenge: Challenge): void {
  if (!remember('challenges', { ...stored(), [id]: challenge })) throw new Error(t('challenge.not_kept'));
  changes += 1;
}

export function amend(id: string, changed: (challenge: Challenge) => Partial<Challenge>): void {
  const challenge = challengeOf(id)!;
  keep(id, { ...challenge, ...changed(challenge) });
}
