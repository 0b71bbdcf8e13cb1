<!-- The courses with how far each has come, and the drills under the learner's own rules. -->
<script lang="ts">
  import type { CourseOutline, LessonOutline } from '../generated/wire';
  import { chooseRules, chosenRules } from '../setup/choices.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { drillsFor, fetchCourses } from './api';
  import { ownDecisions, placeIn, skillAt } from './progress';
  import Row from './Row.svelte';

  const EMBLEMS = {
    win: '2m',
    waits: '3s',
    pays: '1s',
    value: '6z',
    discard: '9p',
    claim: '7p',
    kong: '4s',
    big: '8m',
    safety: '4m',
  };

  const courses = latest(fetchCourses);
  const drills = latest(() => drillsFor(chosenRules()));
  const own = ownDecisions().length;

  function noteOn(family: string, { id, steps, minutes }: LessonOutline): string {
    const { step, cue, done } = placeIn(family, id);
    if (step || cue) return t('learn.at_step', { step: step + 1, steps });
    return t(done ? 'learn.finished' : 'learn.minutes', { minutes });
  }
</script>

{#snippet course({ family, lessons }: CourseOutline)}
  {const next = $derived(lessons.find(({ id }) => !placeIn(family, id).done))}
  {const begun = $derived(lessons.some(({ id }) => Object.values(placeIn(family, id)).some(Boolean)))}
  <section class="card" data-course={family}>
    <h2>{t(`course_${family}.title`)}</h2>
    <p>{t(`course_${family}.about`)}</p>
    {#if next}
      <Button kind="primary" size="big" wide icon="play" href="#/learn/{family}/{next.id}">
        {t(begun ? 'learn.carry_on' : 'learn.begin')}
      </Button>
    {/if}
    <nav>
      {#each lessons as lesson (lesson.id)}
        <Row
          href="#/learn/{family}/{lesson.id}"
          emblem={lesson.emblem}
          title={t(`course_${family}.lesson.${lesson.id}.title`)}
          note={noteOn(family, lesson)}
          done={placeIn(family, lesson.id).done}
        />
      {/each}
    </nav>
  </section>
{/snippet}

<Page title={t('learn.title')} back={() => goBack('#/')}>
  {#snippet actions()}
    <Button kind="quiet" size="small" onclick={() => document.getElementById('drills')?.scrollIntoView()}>
      {t('learn.drills')}
    </Button>
  {/snippet}
  <Awaiting answer={courses} />
  {#if courses.value}
    <nav class="card tools">
      <Row href="#/progress" emblem="9s" title={t('coach.progress.title')} note={t('coach.progress.note')} />
      <Row href="#/study" emblem="5p" title={t('coach.study')} note={t('coach.study_note')} />
    </nav>
    {#each courses.value as outline (outline.family)}{@render course(outline)}{/each}
    <section class="card" id="drills">
      <h2>{t('learn.drills')}</h2>
      <p>{t('learn.about_drills')}</p>
      <RulesPicker value={chosenRules()} onchange={chooseRules} />
      <Awaiting answer={drills} />
      {#if drills.value}
        {const { family, kinds } = $derived(drills.value)}
        <nav>
          <Row
            href="#/drill/mixed"
            emblem="7z"
            title={t('learn.drill.mixed.title')}
            note={t('learn.drill.mixed.note')}
          />
          {#each kinds as kind (kind)}
            <Row
              href="#/drill/{kind}"
              emblem={EMBLEMS[kind]}
              title={t(`learn.drill.${kind}.title`)}
              note={t('learn.level', { ...skillAt(family, kind) })}
            />
          {/each}
          {#if own}
            <Row
              href="#/drill/own"
              emblem="5z"
              title={t('learn.drill.own.title')}
              note={t('learn.drill.own.note', { count: own })}
            />
          {/if}
        </nav>
      {/if}
    </section>
  {/if}
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    margin-bottom: 0.75rem;
    padding-bottom: 0.3rem;
    scroll-margin-top: 3.6rem;
  }
  .tools {
    margin-bottom: 0.75rem;
    padding-block: 0.2rem;
  }
  p {
    margin: 0;
  }
</style>
