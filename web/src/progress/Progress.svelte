<!-- What the reviews of one's own hands add up to. Hands that have no review yet get one while the page is open. -->
<script lang="ts">
  import LossChart from '../charts/LossChart.svelte';
  import { figure } from '../coach/words';
  import type { Mistake } from '../generated/wire';
  import type { DrillKind } from '../learn/progress';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import { can, request } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import { matchesOf } from '../match/mine';
  import { allKeys } from '../members/keys';
  import { keptReviews } from '../replay/kept';
  import QueueProgress from '../replay/QueueProgress.svelte';
  import { handsOf, ReviewQueue, type Wanted } from '../replay/review-queue.svelte';
  import { reviewId } from '../replay/reviews';
  import WeekChart from './WeekChart.svelte';
  import { byKind, byWeek, type OwnReview } from './weeks';

  const [MOST_MATCHES, MOST_HANDS, WEEKS, LATELY] = [20, 100, 12, 100];
  const DRILLS: Record<Mistake['kind'], DrillKind> = {
    speed: 'discard',
    size: 'big',
    safety: 'safety',
    claims: 'claim',
    kongs: 'kong',
    wins: 'win',
  };

  /** The latest hands that this browser played and has no review of. */
  async function unreviewed(): Promise<Wanted[]> {
    const kept = keptReviews().flatMap(({ id, own }) => (own ? [id] : []));
    const wanted: Wanted[] = [];
    for (const { id, you, played } of (await matchesOf(allKeys())).slice(0, MOST_MATCHES)) {
      if (kept.filter((other) => other.startsWith(`${id}/`)).length === played) continue;
      const { results } = await request('GET /api/matches/{match_id}', { match_id: id });
      wanted.push(...handsOf(id, results, you).reverse());
    }
    return wanted
      .slice(0, MOST_HANDS)
      .filter(({ match, result, seat }) => !kept.includes(reviewId(match, result.id, seat)));
  }

  const waiting = latest(() => (can.coach ? unreviewed() : undefined));
  const queue = new ReviewQueue(() => waiting.value);
  const own = $derived.by(() => {
    void queue.done;
    const played = keptReviews().filter(
      (review): review is OwnReview => !!review.own && review.decisions > 0,
    );
    return played.sort((a, b) => b.own.ended - a.own.ended);
  });
  const families = $derived([...new Set(own.map((review) => review.own.family))]);
  let chosen = $state<string>();
  const family = $derived(chosen ?? families[0]);
  const reviews = $derived(own.filter((review) => review.own.family === family));
  const lately = $derived(reviews.slice(0, LATELY));
  const kinds = $derived(byKind(lately));
  const drillOf = (kind: Mistake['kind']) => `#/drill/${DRILLS[kind]}?game=${family}`;
</script>

<Page title={t('coach.progress.title')} back={() => goBack('#/learn')}>
  {#if waiting.error}<Fault error={waiting.error} retry={waiting.retry} />{/if}
  <QueueProgress {queue} />
  {#if families.length > 1}
    <Segmented
      label={t('coach.progress.game')}
      options={families.map((value) => ({ value, label: t(`terms.family.${value}`) }))}
      bind:value={() => family, (value) => (chosen = value)}
    />
  {/if}
  {#if reviews.length}
    <section class="card">
      <h2>{t('coach.progress.weeks')}</h2>
      <WeekChart weeks={byWeek(reviews).slice(-WEEKS)} />
      <p class="muted">{t('coach.progress.legend')}</p>
    </section>
    <section class="card" data-kinds>
      <h2>{t('coach.progress.kinds')}</h2>
      <p class="muted">
        {t(`coach.progress.${kinds.length ? 'lately' : 'clean'}`, { hands: lately.length })}
      </p>
      {#if kinds.length}
        <LossChart
          label={t('coach.progress.kinds')}
          bars={kinds.map(({ kind, lost }) => ({
            name: t(`coach.kind.${kind}`),
            note: '',
            loss: lost,
            figure: figure(lost),
            href: drillOf(kind),
          }))}
        />
        <Button kind="primary" wide icon="play" href={drillOf(kinds[0].kind)}>
          {t('coach.progress.practise', { kind: t(`coach.kind.${kinds[0].kind}`) })}
        </Button>
      {/if}
    </section>
  {:else if !waiting.pending && queue.tried === queue.total}
    <p class="card">{t(can.coach ? 'coach.progress.none' : 'coach.progress.needs_expert')}</p>
  {/if}
</Page>

<style>
  section {
    margin-top: 0.75rem;
  }
  h2 {
    margin: 0 0 0.5rem;
    font-size: 1.05rem;
  }
  section p {
    margin: 0.4rem 0;
  }
</style>
