<!-- The end of a lesson: what to remember, and the next one or, after the last, a seat at a table. -->
<script lang="ts">
  import Words from '../coach/Words.svelte';
  import type { CourseOutline } from '../generated/wire';
  import { choices, openTable } from '../setup/choices.svelte';
  import { t } from '../lib/i18n.svelte';
  import { goBack, navigate } from '../lib/router.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import type { HttpError } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { presetRules } from '../rules/ruleset';
  import { placeIn } from './progress';
  import { prose } from './words';

  let { course, name }: { course: CourseOutline; name: string } = $props();

  const { family, lessons } = $derived(course);
  const isDone = (id: string) => placeIn(family, id).done;
  const later = $derived(lessons[lessons.findIndex(({ id }) => id === name) + 1]);
  const next = $derived(later ?? lessons.find(({ id }) => !isDone(id)));
  let dealing = $state(false);

  async function deal() {
    dealing = true;
    choices.family = family;
    try {
      await openTable({ solo: true, level: 'novice', rules: presetRules(family) });
    } catch (error) {
      // Such as a server that wants its password, for which the home page asks.
      toast((error as HttpError).message, 'error');
      navigate('#/');
    }
  }
</script>

<main class="screen felt" data-done={name}>
  <div class="tiles" aria-hidden="true">
    {#each lessons as { id, emblem } (id)}<Tile
        tile={isDone(id) ? emblem : null}
        lit={id === name}
        bare
      />{/each}
  </div>
  <h1>{t(next ? 'learn.lesson_done' : 'learn.course_done')}</h1>
  <p><Words pieces={prose(`course_${family}.lesson.${name}.remember`)} /></p>
  {#if next}
    <Button
      kind="primary"
      size="big"
      data-next
      onclick={() => navigate(`#/learn/${family}/${next.id}`, { replace: true })}
    >
      {t('learn.next_lesson', { title: t(`course_${family}.lesson.${next.id}.title`) })}
    </Button>
  {:else}
    <Button kind="primary" size="big" icon="play" data-deal disabled={dealing} onclick={deal}>
      {t('learn.deal')}
    </Button>
  {/if}
  <Button kind="quiet" onclick={() => goBack('#/learn')}>{t('learn.all')}</Button>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 30rem);
    place-content: safe center;
    gap: clamp(0.4rem, 2.5vh, 1.2rem);
    padding: 0.75rem;
    overflow: hidden auto;
    text-align: center;
  }
  .tiles {
    --tile-width: clamp(28px, 9vmin, 48px);
    display: flex;
    justify-content: center;
    gap: 2px;
  }
  h1 {
    margin: 0;
    color: var(--gold);
    font-size: 1.5rem;
  }
  p {
    margin: 0;
  }
</style>
