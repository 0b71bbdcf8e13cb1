<!-- One person's results: in a circle, or one's own outside any. -->
<script lang="ts">
  import ScoreChart from '../charts/ScoreChart.svelte';
  import type { Selection } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack, navigate } from '../lib/router.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Points from '../lib/ui/Points.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { replayLink } from '../members/links';
  import { patternList, valueText } from '../score/words';
  import PeriodBar from './PeriodBar.svelte';
  import { gameLink, type Source } from './source';
  import { gameName, periodWords, whoName } from './words';

  let { source, selection }: { source: Source; selection: Selection } = $props();

  const COUNTS = ['hands', 'wins', 'self_draws', 'dealt_in', 'big_hands'] as const;
  const RIVALRY = ['ahead', 'behind', 'gave', 'took'] as const;

  const [row, asked] = $derived([selection.row, selection.period]);
  const answer = latest(() => source.person({ row, period: asked }));
  const families = $derived(answer.value?.families ?? []);
  const shown = $derived(families.find(({ family }) => family === selection.family) ?? families[0]);
  const period = $derived(answer.value?.period.period);
  const name = $derived(answer.value ? whoName(answer.value.who) : '');

  const show = (change: Selection) =>
    navigate(source.link('person', { ...selection, ...change }), { replace: true });
  const games = (more: Selection = {}) =>
    source.link('games', { row, period, family: shown.family, ...more });
</script>

<Page title={source.circle ? name : t('circle.home.own')} back={() => goBack(source.home)}>
  <Stack>
    <Awaiting {answer} />
    {#if answer.value}
      <PeriodBar
        shown={answer.value.period}
        tonight={source.tonight}
        onperiod={(period) => show({ period })}
      />
      {#if !shown}<p class="muted">{t('circle.standings.none')}</p>{/if}
    {/if}
    {#if shown}
      {const { family, totals, best, rivals } = $derived(shown)}
      {#if families.length > 1}
        <Segmented
          label={t('circle.csv.family')}
          options={families.map((one) => ({ value: one.family, label: gameName(one.family) }))}
          value={family}
          onchange={(family) => show({ family })}
        />
      {/if}
      <nav class="counts felt" data-counts>
        <a class="total" href={games()}><Points points={totals.points} /><span>{gameName(family)}</span></a>
        <a href={games()}><b>{totals.games}</b><span>{t('circle.count.games')}</span></a>
        {#each totals.hands ? COUNTS : [] as having (having)}
          <a href={games({ having })}><b>{totals[having]}</b><span>{t(`circle.count.${having}`)}</span></a>
        {/each}
      </nav>
      <div class="card"><ScoreChart series={[{ name, totals: totals.curve }]} step="game" /></div>
      {#if best}
        <h2>{t('circle.person.best')}</h2>
        <ListRow
          wraps
          href={best.kind === 'book'
            ? gameLink(source.home, best)
            : replayLink(best.id, best.hand, best.member)}
          icon={best.kind === 'book' ? 'list' : 'play'}
          title={patternList(best.family ?? family, best.patterns) || t(`terms.how.${best.how}`)}
          facts={[
            best.value && valueText(best.family ?? family, best.value),
            periodWords(best.evening, source.tonight),
          ]}
          total={best.points}
          prompt={t(best.kind === 'book' ? 'circle.kind.book' : 'room.replay')}
        />
      {/if}
      <h2>{t('circle.person.rivals')}</h2>
      <p class="muted">{t('circle.person.rivals_help')}</p>
      {#each rivals as rival (rival.who.key)}
        {const against = $derived(rival.who.key)}
        <section class="card" data-rival>
          <a class="head" href={games({ against })}>
            <bdi>{t('circle.person.rival', { name: whoName(rival.who) })}</bdi>
            <span class="muted">{t('circle.count.games')} {rival.games}</span>
          </a>
          <a class="head" href={games({ against })}>
            <span class="own muted">
              {t(`circle.person.${row === source.you ? 'your' : 'own'}_points`, { name })}
            </span>
            <Points points={rival.points} />
          </a>
          <nav>
            {#each totals.hands ? RIVALRY : RIVALRY.slice(0, 2) as having (having)}
              <a href={games({ against, having })}>
                <b>{rival[having]}</b><span>{t(`circle.count.${having}`)}</span>
              </a>
            {/each}
          </nav>
        </section>
      {/each}
    {/if}
    {#if !source.circle}<p class="muted">{t('circle.person.own_help')}</p>{/if}
  </Stack>
</Page>

<style>
  a {
    color: inherit;
    text-decoration: none;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.9rem, 1fr));
  }
  .counts {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    padding: 0.4rem;
    border-radius: var(--radius);
    font-size: 1.25rem;
  }
  nav a {
    display: grid;
    align-content: start;
    padding: 0.3rem 0.1rem;
    line-height: 1.25;
    text-align: center;
  }
  nav span {
    color: var(--muted);
    font-size: var(--small);
    overflow-wrap: normal;
  }
  .total {
    grid-column: 1 / -1;
    font-size: 2.2rem;
  }
  .card {
    padding: 0.4rem 0.6rem;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.25rem;
    white-space: nowrap;
  }
  .head + .head {
    border-block: 1px solid var(--line);
  }
  bdi,
  .own {
    flex: 1;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  bdi {
    font-weight: 600;
  }
  @media (min-width: 560px) {
    .counts {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
