/** How far the learner has come. It stays in this browser, and is read afresh each time, since another tab may have changed it. */

import type { DrillRequest, Mistake } from '../generated/wire';
import { recallHeld, rememberOrHold } from '../lib/storage';
import type { RuleSet } from '../rules/ruleset';

export type DrillKind = DrillRequest['kind'];

interface LessonPlace {
  step: number;
  /** Within a step at the table. */
  cue: number;
  done: boolean;
}

interface Skill {
  level: number;
  /** Right answers in a row at this level, or if negative, wrong ones. */
  streak: number;
}

/** A costly decision from one of the learner's own games. */
export interface Played {
  mistake: Mistake;
  /** The address at which the coach explains it. A record that was opened from a file has none. */
  review: string | null;
}

/** The engine makes the same drill again from the same request. Those kept by a release have no `family`. */
export type Question = { id: string } & ({ request: DrillRequest; family?: string } | Played);

/** It comes back once `due` drills have been answered in all. */
type Owed = Question & { due: number; rights: number };

interface Progress {
  lessons: Record<string, LessonPlace>;
  skills: Record<string, Skill>;
  answered: number;
  owed: Owed[];
}

export const TOP_LEVEL = 5;
const [RIGHTS_TO_RISE, WRONGS_TO_FALL] = [3, 2];
/** Drills before a question comes back: after a miss, and after it has then been answered rightly once. */
const GAPS = [3, 12];
const MOST_OWED = 60;
const KEY = 'learning';

function read(): Progress {
  return { lessons: {}, skills: {}, answered: 0, owed: [], ...recallHeld<Partial<Progress>>(KEY, {}) };
}

function change(edit: (progress: Progress) => void): void {
  const progress = read();
  edit(progress);
  // Each sort has its own room, so that a long review pushes out no missed drill.
  const sorts = ['request', 'mistake'].map((sort) => progress.owed.filter((owed) => sort in owed));
  const kept = new Set(sorts.flatMap((owed) => owed.slice(-MOST_OWED)));
  progress.owed = progress.owed.filter((owed) => kept.has(owed));
  rememberOrHold(KEY, progress);
}

export function placeIn(family: string, lesson: string): LessonPlace {
  return read().lessons[`${family}/${lesson}`] ?? { step: 0, cue: 0, done: false };
}

export function keepPlace(family: string, lesson: string, place: Partial<LessonPlace>): void {
  change(({ lessons }) => (lessons[`${family}/${lesson}`] = { ...placeIn(family, lesson), ...place }));
}

export function skillAt(family: string, kind: DrillKind): Skill {
  return read().skills[`${family}/${kind}`] ?? { level: 1, streak: 0 };
}

export function ownDecisions(): Question[] {
  return read()
    .owed.filter((owed) => 'mistake' in owed)
    .sort((a, b) => a.due - b.due);
}

export function keepDecisions(decisions: readonly Played[]): void {
  change(({ owed, answered }) =>
    decisions.forEach(({ mistake, review }, place) => {
      const { hand, wall } = mistake.position.view;
      const id = `${hand.join('')}/${wall}/${mistake.move}`;
      if (!owed.some((other) => other.id === id)) {
        owed.push({ id, mistake, review, due: answered + GAPS[0] * place, rights: 0 });
      }
    }),
  );
}

/** What is due to come back, or else a new drill of one of `kinds`. A missed drill keeps the rules that it had, and own decisions come back among discards. */
export function nextQuestion(
  family: string,
  rules: RuleSet,
  kinds: readonly DrillKind[],
): { question: Question; again: boolean } {
  const { owed, answered } = read();
  const fits = (question: Question) =>
    'request' in question
      ? kinds.includes(question.request.kind) && (question.family ?? family) === family
      : question.mistake.position.family === family && kinds.includes('discard');
  const due = owed.find((question) => question.due <= answered && fits(question));
  if (due) return { question: due, again: true };
  const [kind, seed] = [kinds[answered % kinds.length], Math.floor(Math.random() * 2 ** 32)];
  const request = { rules, kind, level: skillAt(family, kind).level, seed };
  return { question: { id: `${kind}/${seed}`, request, family }, again: false };
}

export function mark(family: string, question: Question, right: boolean): void {
  change((progress) => {
    const before = progress.owed.find(({ id }) => id === question.id);
    progress.answered += 1;
    progress.owed = progress.owed.filter((other) => other !== before);
    const rights = right ? (before?.rights ?? GAPS.length) + 1 : 0;
    if (rights < GAPS.length)
      progress.owed.push({ ...question, due: progress.answered + GAPS[rights], rights });
    // An answer that has been seen before says nothing of the level.
    if (!before && 'request' in question) {
      const { kind } = question.request;
      progress.skills[`${family}/${kind}`] = after(skillAt(family, kind), right);
    }
  });
}

function after({ level, streak }: Skill, right: boolean): Skill {
  streak = right ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
  if (streak >= RIGHTS_TO_RISE && level < TOP_LEVEL) return { level: level + 1, streak: 0 };
  if (-streak >= WRONGS_TO_FALL && level > 1) return { level: level - 1, streak: 0 };
  return { level, streak };
}
