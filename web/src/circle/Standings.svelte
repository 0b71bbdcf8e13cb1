<!-- Who is ahead, family by family. Every number is a link to the games behind it. -->
<script lang="ts">
  import { isDrawable } from '../charts/layout';
  import ResultImage from '../charts/ResultImage.svelte';
  import ScoreChart from '../charts/ScoreChart.svelte';
  import type { FamilyStandings, Selection } from '../generated/wire';
  import KeptFor from '../host/KeptFor.svelte';
  import { dotted, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { download } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Points from '../lib/ui/Points.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import type { OpenCircle } from './open.svelte';
  import PeriodBar from './PeriodBar.svelte';
  import type { CircleSource } from './source';
  import { gameName, periodWords, SPANS, whoName } from './words';

  interface Props {
    circle: OpenCircle;
    source: CircleSource;
    /** This month, unless it is given. */
    period?: string;
    onperiod: (period: string) => void;
  }

  let { circle, source, period: chosen, onperiod }: Props = $props();

  const COUNTS = ['wins', 'self_draws', 'dealt_in'] as const;

  const asked = $derived(chosen ?? source.tonight.slice(0, SPANS.month));
  const answer = latest(() => source.standings({ period: asked }));
  const period = $derived(answer.value?.period.period ?? '');
  const step = $derived(period.length === SPANS.evening ? 'game' : 'evening');

  let pictured = $state.raw<FamilyStandings>();

  const seriesOf = ({ rows }: FamilyStandings) =>
    rows.map(({ who, points, curve }) => ({ name: whoName(who), totals: curve.length ? curve : [points] }));
  const sizeOf = ({ games, hands }: FamilyStandings) =>
    t(hands ? 'circle.standings.size' : 'circle.standings.games', { games, hands });
  const games = (selection: Selection) => source.link('games', { period, ...selection });
</script>

<Awaiting {answer} />
{#if answer.value}
  {const { families, left_out, unreadable } = $derived(answer.value)}
  {const leftOut = $derived(t('circle.standings.left_out', { count: left_out }))}
  <PeriodBar shown={answer.value.period} tonight={source.tonight} {onperiod} />
  {#each families as table (table.family)}
    {const { family, rows } = $derived(table)}
    <h2>{gameName(family)} <a class="muted" href={games({ family })}>{sizeOf(table)}</a></h2>
    <ol class="felt" data-standings={family}>
      {#each rows as row (row.who.key)}
        {const own = $derived({ family, row: row.who.key })}
        {const rank = $derived(rows.findIndex(({ points }) => points === row.points) + 1)}
        <li class={{ first: rank === 1 && row.points > 0, mine: row.who.key === source.you }}>
          <span class="rank">{rank}</span>
          <a class="name" href={source.link('person', { ...own, period })}>
            <bdi>{whoName(row.who)}</bdi>
          </a>
          <a class="points" href={games(own)}><Points points={row.points} /></a>
          <span class="counts muted">
            <a href={games(own)}>{t('circle.count.games')} {row.games}</a>
            {#each table.hands ? COUNTS : [] as having (having)}
              <a href={games({ ...own, having })}>{t(`circle.count.${having}`)} {row[having]}</a>
            {/each}
          </span>
        </li>
      {/each}
    </ol>
    {#if isDrawable(seriesOf(table))}<div class="card">
        <ScoreChart series={seriesOf(table)} {step} />
      </div>{/if}
    <Button icon="share" onclick={() => (pictured = table)}>{t('charts.image')}</Button>
  {:else}
    <p class="muted">{t('circle.standings.none')}</p>
  {/each}
  {#if unreadable}<p role="alert">{t('circle.standings.unreadable', { count: unreadable })}</p>{/if}
  <Stack row>
    {#if left_out}
      <Button icon="flag" href={games({ left_out: true })}>
        {leftOut}
      </Button>
    {/if}
    {#if families.length}
      <Button
        icon="download"
        onclick={() => download('POST /api/circles/{circle}/csv', { circle: circle.id, body: { period } })}
      >
        {t('circle.standings.csv')}
      </Button>
    {/if}
  </Stack>
  {#if families.length}<KeptFor />{/if}
  {#if pictured}
    <ResultImage
      title="{circle.state?.settings.name} · {gameName(pictured.family)}"
      subtitle={dotted(periodWords(period), sizeOf(pictured), left_out && leftOut)}
      series={seriesOf(pictured)}
      {step}
      charted={isDrawable(seriesOf(pictured))}
      onclose={() => (pictured = undefined)}
    />
  {/if}
{/if}

<style>
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5rem;
  }
  h2 a {
    font-weight: 400;
  }
  ol {
    padding: 0.3rem;
    border-radius: var(--radius);
  }
  li {
    display: grid;
    grid-template: 'rank name points' 'rank counts counts' / 1.9rem minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.4rem;
    padding: 0.25rem 0.5rem 0.1rem 0.25rem;
    border-radius: 0.6rem;
  }
  li + li {
    border-top: 1px solid #ffffff1c;
  }
  .mine {
    background: var(--sunken);
  }
  li a {
    color: inherit;
    text-decoration: none;
  }
  .rank {
    grid-area: rank;
    border-radius: 1rem;
    line-height: 1.9rem;
    font-weight: 600;
    text-align: center;
  }
  .first .rank {
    background: var(--gold);
    color: var(--on-accent);
  }
  .name {
    font-size: 1.1rem;
    font-weight: 600;
  }
  bdi {
    display: block;
    overflow-wrap: anywhere;
  }
  .points {
    font-size: 1.35rem;
  }
  .counts {
    display: flex;
    flex-wrap: wrap;
    grid-area: counts;
    column-gap: 0.8rem;
  }
  .counts a {
    padding-block: 0.25rem;
    text-decoration: underline #ffffff47;
    text-underline-offset: 0.25em;
  }
  .card {
    padding: 0.6rem;
  }
</style>
