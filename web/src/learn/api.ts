import type { CourseOutline, Drill, Lesson } from '../generated/wire';
import { loadAreas } from '../lib/i18n.svelte';
import { can, request } from '../lib/transport';
import { loadCatalogue, presetOf } from '../rules/catalogue';
import type { RuleSet } from '../rules/ruleset';
import type { DrillKind, Question } from './progress';

/** The expert may have to be compiled first. */
const EXPERT_MS = 120_000;

export async function fetchCourses(): Promise<CourseOutline[]> {
  const courses = await request('GET /api/courses');
  await loadAreas(courses.map(({ family }) => `course_${family}`));
  return courses;
}

export function fetchLesson(family: string, name: string): Promise<Lesson> {
  return request('GET /api/courses/{family}/{name}', { family, name });
}

/** The family of `rules`, and the drills that this host can make for it. */
export async function drillsFor(rules: RuleSet): Promise<{ family: string; kinds: DrillKind[] }> {
  const catalogue = await loadCatalogue();
  const family = presetOf(catalogue, rules)?.family ?? rules.preset;
  const listed = catalogue.families[family];
  const kinds: DrillKind[] = ['win', 'waits', 'pays'];
  if (listed?.big_hands) kinds.push('value');
  if (can.coach && listed?.expert) {
    kinds.push('discard', 'claim', 'kong', 'safety');
    if (listed.big_hands) kinds.push('big');
  }
  return { family, kinds };
}

export async function fetchDrill(question: Question): Promise<Drill> {
  if ('request' in question)
    return request('POST /api/drills', { body: question.request }, { timeoutMs: EXPERT_MS });
  const { position, offers, answers } = question.mistake;
  const body = { preset: position.family, options: position.options };
  return {
    facts: await request('POST /api/drills/facts', { body }),
    exercise: { type: 'choose_move', id: 'own', view: position.view, offers, answers, advice: null },
  };
}
