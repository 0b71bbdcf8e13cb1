<!-- One player's match: the points that each hand's decisions gave away, and the three worst of them. -->
<script lang="ts">
  import LossChart from '../charts/LossChart.svelte';
  import { figure } from '../coach/words';
  import { signed, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import { request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { memberIn } from '../match/mine';
  import { matchLink } from '../members/links';
  import { nameOf, readBy } from '../members/names';
  import { fromMatchLink } from './address';
  import MistakeRow from './MistakeRow.svelte';
  import QueueProgress from './QueueProgress.svelte';
  import { handsOf, ReviewQueue } from './review-queue.svelte';
  import Summary from './Summary.svelte';

  let { match, member }: { match: string; member: number } = $props();

  const [MOST_HANDS, MOST_MISTAKES] = [100, 3];

  const answer = latest(() => request('GET /api/matches/{match_id}', { match_id: match }));
  const played = $derived(answer.value && handsOf(match, answer.value.results, member));
  const queue = new ReviewQueue(() => played?.slice(-MOST_HANDS));
  const finished = $derived(queue.tried === queue.total);
  const worst = $derived(
    queue.done
      .flatMap(({ result, review }) => review.mistakes.map((mistake) => ({ result, mistake })))
      .sort((a, b) => b.mistake.cost - a.mistake.cost)
      .slice(0, MOST_MISTAKES),
  );
  const places = $derived(worst.map(({ result, mistake }) => `${result.id}.${mistake.move}`));
</script>

<Page title={t('coach.match.title')} back={() => goBack(matchLink(match))}>
  <Awaiting {answer} />
  {#if answer.value && played}
    <section class="card">
      <h2>{t('coach.review.of', { name: nameOf(readBy(answer.value, memberIn(match)), member) })}</h2>
      <QueueProgress {queue} />
      {#if !played.length}
        <p role="alert">{t('coach.error.no_hands')}</p>
      {:else if finished && queue.total}
        {const count = $derived(played.length - queue.done.length)}
        {#if queue.done.length}<Summary reviews={queue.done.map(({ review }) => review)} />{/if}
        {#if count}<p class="muted">{t('coach.match.left_out', { count })}</p>{/if}
        {#if member === memberIn(match)}
          <Button icon="chart" href="#/progress">{t('coach.progress.title')}</Button>
        {/if}
      {/if}
    </section>
    {#if queue.done.length}
      <section class="card">
        <h2>{t('coach.match.chart')}</h2>
        <LossChart
          label={t('coach.match.chart')}
          bars={queue.done.map(({ result, seat, review }) => ({
            name: t('coach.match.hand', { hand: result.number }),
            note: t('coach.match.result', { points: signed(result.points[seat]) }),
            loss: review.lost,
            figure: figure(review.lost),
            href: fromMatchLink(match, result.id, member),
          }))}
        />
      </section>
    {/if}
    {#if finished && worst.length}
      <section class="card">
        <h2>{t('coach.match.worst')}</h2>
        {#each worst as { result, mistake }, place (place)}
          <MistakeRow
            {mistake}
            when={t('coach.review.hand_turn', { hand: result.number, turn: mistake.turn })}
            href={fromMatchLink(match, result.id, member, places.slice(place))}
          />
        {/each}
      </section>
    {/if}
  {/if}
</Page>

<style>
  section + section {
    margin-top: 0.75rem;
  }
  h2 {
    margin: 0 0 0.5rem;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
</style>
