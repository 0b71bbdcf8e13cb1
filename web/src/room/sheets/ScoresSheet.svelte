<!-- How the match stands, or how it ended: the ranking, the chart and every hand. -->
<script lang="ts">
  import ResultImage from '../../charts/ResultImage.svelte';
  import ScoreChart from '../../charts/ScoreChart.svelte';
  import Turtles from '../../charts/Turtles.svelte';
  import { language, signed, t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { matchReviewLink } from '../links';
  import { lengthWords } from '../motions';
  import { standingsOf } from '../standings';
  import HandList from './HandList.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const room = $derived(here.room);
  const me = $derived(connection.you.member);
  const over = $derived(room.stage === 'over');

  const standings = $derived(standingsOf(room));
  const ranking = $derived([...standings].sort((a, b) => a.rank - b.rank));
  const played = $derived(
    room.results.some(({ members }) => members.slice(0, room.chairs.length).includes(me!)),
  );

  let picturing = $state(false);

  // Whoever asks for another match means to play it.
  function rematch() {
    if (connection.me?.autopilot) connection.send({ type: 'autopilot', on: false });
    connection.send({ type: 'rematch' });
  }
</script>

<Sheet title={t(over ? 'room.result.final' : 'room.menu.scores')} {onclose} wide>
  <div class="halves">
    <div>
      <ol class="ranking felt">
        {#each ranking as { id, rank, name, total, turtles, wins, given } (id)}
          <li class={{ first: rank === 1 && total > 0, mine: id === me }}>
            <span class="rank">{rank}</span>
            <span class="words">
              <span class="name"><bdi>{name}</bdi><Turtles count={turtles ?? 0} /></span>
              <span class="muted">{t('room.result.tally', { wins, given })}</span>
            </span>
            <b class={{ gain: total > 0, loss: total < 0 }}>{signed(total)}</b>
          </li>
        {/each}
      </ol>
      {#if over && standings.some(({ turtles }) => turtles)}<p class="muted">
          {t('room.result.turtles_stay')}
        </p>{/if}
      {#if room.results.length}
        <div class="ways">
          <Button size="small" icon="share" onclick={() => (picturing = true)}>
            {t('room.result.image')}
          </Button>
          {#if played}
            <Button size="small" icon="hint" href={matchReviewLink(room.code, room.match, me!)}>
              {t('room.result.review')}
            </Button>
          {/if}
        </div>
      {/if}
    </div>
    {#if room.results.length}<div><ScoreChart series={standings} height={210} /></div>{/if}
  </div>
  <h3>{t('room.result.hands')}</h3>
  {#if room.results.length}<HandList {room} {me} />{:else}<p class="muted">{t('room.result.none')}</p>{/if}
  {#snippet footer()}
    {#if !over}
      <Button kind="primary" onclick={onclose}>{t('ui.ok')}</Button>
    {:else}
      <Button href="#/">{t('ui.home')}</Button>
      {#if room !== connection.room}<Button onclick={here.moveOn}>{t('room.result.look_first')}</Button>{/if}
      {#if connection.seated}
        <Button kind="primary" onclick={rematch}>
          {t('room.rematch')}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Sheet>

{#if picturing}
  <ResultImage
    title={t(`terms.family.${room.facts.family}`)}
    subtitle="{new Date().toLocaleDateString(language())} · {lengthWords(room.results.length)}"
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
    margin: 0;
    padding: 0.35rem;
    border-radius: var(--radius);
    list-style: none;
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
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 1.4rem;
    font-variant-numeric: tabular-nums;
  }
  .ways {
    display: flex;
    gap: 0.5rem;
    margin-block: 0.6rem;
  }
  .ways > :global(*) {
    flex: 1;
  }
  p {
    margin: 0.5rem 0;
  }
  h3 {
    margin: 0.75rem 0 0.4rem;
    font-size: 1rem;
  }
</style>
