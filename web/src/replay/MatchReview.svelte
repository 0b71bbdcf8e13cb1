<!-- One player's match: the points that each hand's decisions gave away, and the three worst of them. -->
<script lang="ts">
  import LossChart from '../charts/LossChart.svelte';
  import { askCoach } from '../coach/api';
  import Awaited from '../coach/Awaited.svelte';
  import { figure } from '../coach/words';
  import type { MatchMistake } from '../generated/wire';
  import { keepDecisions } from '../learn/progress';
  import { signed, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { memberIn } from '../match/mine';
  import { matchLink } from '../members/links';
  import { nameOf, readBy } from '../members/names';
  import { fromMatchLink, retryLink } from './address';
  import MistakeRow from './MistakeRow.svelte';
  import Summary from './Summary.svelte';

  let { match, member }: { match: string; member: number } = $props();

  const answer = latest(() => askCoach('GET /api/matches/{match_id}/review', { match_id: match, member }));
  const placeOf = ({ hand, mistake }: MatchMistake) => `${hand}.${mistake.move}`;

  $effect(() => {
    if (!answer.value || member !== memberIn(match)) return;
    keepDecisions(
      answer.value.mistakes.map(({ hand, mistake }) => ({
        mistake,
        review: retryLink(match, hand, member, mistake.move),
      })),
    );
  });
</script>

<Page title={t('coach.match.title')} back={() => goBack(matchLink(match))}>
  <Awaited {answer} meanwhile="coach.review.working">
    {#snippet children({ members, hands, mistakes, left_out })}
      <section class="card">
        <h2>
          {t('coach.review.of', {
            name: nameOf(readBy({ members }, memberIn(match)), member),
          })}
        </h2>
        <Summary reviews={hands.map(({ review }) => review)} />
        {#if left_out}<p class="muted">{t('coach.match.left_out', { count: left_out })}</p>{/if}
      </section>
      <section class="card">
        <h2>{t('coach.match.chart')}</h2>
        <LossChart
          label={t('coach.match.chart')}
          bars={hands.map(({ id, number, points, review }) => ({
            name: t('coach.match.hand', { hand: number }),
            note: t('coach.match.result', { points: signed(points) }),
            loss: review.lost,
            figure: figure(review.lost),
            href: fromMatchLink(match, id, member),
          }))}
        />
      </section>
      {#if mistakes.length}
        <section class="card">
          <h2>{t('coach.match.worst')}</h2>
          {#each mistakes as { hand, number, mistake }, place (place)}
            <MistakeRow
              {mistake}
              when={t('coach.review.hand_turn', { hand: number, turn: mistake.turn })}
              href={fromMatchLink(match, hand, member, mistakes.slice(place).map(placeOf))}
            />
          {/each}
        </section>
      {/if}
    {/snippet}
  </Awaited>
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
