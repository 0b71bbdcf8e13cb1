<!-- One lesson, from the step at which it was left. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import { guardScreen } from '../lib/ui/guard';
  import { fetchCourses, fetchLesson } from './api';
  import Exercise from './Exercise.svelte';
  import LessonDone from './LessonDone.svelte';
  import Loading from './Loading.svelte';
  import { keepPlace, placeIn } from './progress';
  import { loadChinese } from './words';

  let { family, name }: { family: string; name: string } = $props();

  const loaded = latest(() => Promise.all([fetchLesson(family, name), fetchCourses(), untrack(loadChinese)]));
  let place = $state.raw(untrack(() => placeIn(family, name)));
  let finished = $state(false);

  function next(step: number, steps: number) {
    finished = step + 1 === steps;
    keepPlace(family, name, finished ? { step: 0, cue: 0, done: true } : { step: step + 1, cue: 0 });
    place = placeIn(family, name);
    guardScreen();
  }
</script>

{#if loaded.value}
  {const [{ steps, facts, aids }, courses] = $derived(loaded.value)}
  {const step = $derived(Math.min(place.step, steps.length - 1))}
  {const words = $derived(`course_${family}.lesson.${name}`)}
  {#if finished}
    <LessonDone course={courses.find((course) => course.family === family)!} {name} />
  {:else}
    {#key step}
      <Exercise
        exercise={steps[step]}
        {facts}
        {aids}
        cue={place.cue}
        oncue={(cue) => keepPlace(family, name, { step, cue })}
        frame={{
          words: `${words}.${steps[step].id}`,
          heading: t(`${words}.title`),
          share: step / steps.length,
          onnext: () => next(step, steps.length),
          onleave: () => goBack('#/learn'),
        }}
      />
    {/key}
  {/if}
{:else}
  <Loading answer={loaded} />
{/if}
