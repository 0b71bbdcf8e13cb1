<!-- How a match stands, or how it ended: the ranking, the chart and every hand. -->
<script lang="ts">
  import ResultImage from '../charts/ResultImage.svelte';
  import ScoreChart from '../charts/ScoreChart.svelte';
  import Turtles from '../charts/Turtles.svelte';
  import { language, signed, t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { matchReviewLink } from '../members/links';
  import { lengthWords } from '../members/motions';
  import HandList from './HandList.svelte';
  import { standingsOf, type Scores } from './standings';

  let { match, me }: { match: Scores; me: number | null } = $props();

  const standings = $derived(standingsOf(match));
  const ranking = $derived([...standings].sort((a, b) => a.rank - b.rank));
  const played = $derived(
    match.results.some(({ members, players }) => members.slice(0, players).includes(me!)),
  );
  const families = $derived([...new Set(match.results.map(({ family }) => t(`terms.family.${family}`)))]);

  let picturing = $state(false);
</script>

<div class="halves">
  <div>
    <ol class="ranking felt">
      {#each ranking as { id, rank, name, total, turtles, wins, given } (id)}
        <li class={{ first: rank === 1 && total > 0, mine: id === me }}>
          <span class="rank">{rank}</span>
          <span class="words">
            <span class="name"><bdi class="ellipsis">{name}</bdi><Turtles count={turtles ?? 0} /></span>
            <span class="muted">{match.id ? t('room.result.tally', { wins, given }) : ''}</span>
          </span>
          <b class={{ gain: total > 0, loss: total < 0 }}>{signed(total)}</b>
        </li>
      {/each}
    </ol>
    {#if match.finished && standings.some(({ turtles }) => turtles)}<p class="muted">
        {t('room.result.turtles_stay')}
      </p>{/if}
    {#if match.results.length}
      <div class="ways">
        <Stack row>
          <Button size="small" icon="share" onclick={() => (picturing = true)}>
            {t('room.result.image')}
          </Button>
          {#if played && can.coach}
            <Button size="small" icon="hint" href={matchReviewLink(match.id!, me!)}>
              {t('room.result.review')}
            </Button>
          {/if}
        </Stack>
      </div>
    {/if}
  </div>
  {#if match.results.length}<div><ScoreChart series={standings} height={210} /></div>{/if}
</div>
<h3>{t('room.result.hands')}</h3>
{#if match.results.length}<HandList {match} {me} />{:else}<p class="muted">
    {t(match.id ? 'room.result.none' : 'room.result.hidden')}
  </p>{/if}

{#if picturing}
  <ResultImage
    title={families.join(' · ')}
    subtitle="{new Date(match.started * 1000).toLocaleDateString(language())} · {lengthWords(
      match.results.length,
    )}"
    series={standings}
    onclose={() => (picturing = false)}
  />
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    column-gap: 1rem;
  }
  .halves > div {
    min-width: 0;
  }
  .ranking {
    padding: 0.35rem;
    border-radius: var(--radius);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.3rem 0.7rem 0.3rem 0.5rem;
    border-radius: calc(var(--radius) - 3px);
    line-height: 1.25;
  }
  .mine {
    background: #00000038;
  }
  .rank {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    font-weight: 700;
  }
  .first .rank {
    border: 0;
    background: linear-gradient(#ffe9a8, #e3a730);
    box-shadow: 0 0 12px #f2c55c99;
    color: #3b2703;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  bdi {
    font-weight: 600;
  }
  b {
    font-size: 1.4rem;
    font-variant-numeric: tabular-nums;
  }
  .ways {
    margin-block: 0.6rem;
  }
  p {
    margin: 0.5rem 0;
  }
</style>
