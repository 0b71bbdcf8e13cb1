<!-- A position on the table, with the coach's answer beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askCoach } from '../coach/api';
  import Awaited from '../coach/Awaited.svelte';
  import CoachCard from '../coach/CoachCard.svelte';
  import Told from '../coach/Told.svelte';
  import type { Question } from '../generated/wire';
  import { relativeName } from '../learn/words';
  import { addLayer } from '../lib/history';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can, request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Board from '../table/board/Board.svelte';
  import { fold } from '../table/position';
  import PlayOn from './PlayOn.svelte';

  let props: { question: Question; onedit: () => void; onleave: () => void } = $props();

  const question = untrack(() => props.question);
  const viewer = question.winner ?? 0;
  const newSeed = () => Math.floor(Math.random() * 2 ** 32);

  const laid = latest(() => request('POST /api/study/table', { body: question }));
  const advice = latest(() =>
    question.win && laid.value
      ? askCoach('POST /api/advise', { body: { ...question, expert: can.coach } })
      : undefined,
  );
  let advised = $state(true);
  /** Picks the hidden tiles while the position is being played on. */
  let seed = $state<number>();
  const playing = $derived(seed !== undefined);
  $effect(() => (playing ? addLayer({ dismiss: () => (seed = undefined) }) : undefined));
</script>

<svelte:head><title>{t('study.title')} · {t('ui.name')}</title></svelte:head>

{#if !laid.value}
  <Page title={t('study.title')} back={props.onleave}>
    <Awaiting answer={laid} />
    {#if laid.error}<Button kind="primary" icon="edit" onclick={props.onedit}>{t('study.edit')}</Button>{/if}
  </Page>
{:else if seed !== undefined}
  {#key seed}
    <PlayOn
      {question}
      {seed}
      start={laid.value.events.length}
      onagain={() => (seed = newSeed())}
      onleave={() => (seed = undefined)}
    />
  {/key}
{:else}
  {const { facts, events } = $derived(laid.value)}
  {const position = $derived(fold(facts, events))}
  <main class="screen">
    <Board
      {position}
      {facts}
      {viewer}
      faceUp={[viewer]}
      people={position.players.map((_, seat) => ({
        name: relativeName(facts.players, viewer, seat),
        total: 0,
      }))}
      heading={t('study.title')}
    >
      {#snippet menu()}<Button icon="back" aria-label={t('ui.back')} onclick={props.onleave} />{/snippet}
      {#snippet tools()}
        <Button
          kind="quiet"
          icon="hint"
          aria-label={t('coach.ask')}
          aria-expanded={advised}
          onclick={() => (advised = !advised)}
        />
      {/snippet}
      {#snippet hint()}
        <div class="strip">
          <Button size="small" onclick={props.onedit}>{t('study.edit')}</Button>
          <Button size="small" kind="primary" onclick={() => (seed = newSeed())}>{t('study.play_on')}</Button>
        </div>
      {/snippet}
      {#snippet children({ plan })}
        {#if advised}
          <CoachCard
            box={plan.clear}
            title={t('coach.title')}
            offered={advice.value?.offered}
            onclose={() => (advised = false)}
          >
            {#if question.win}
              <Awaited answer={advice}>
                {#snippet children(advice)}
                  <Told {advice} />
                  <p class="muted">{t('study.assumes', { wall: advice.wall })}</p>
                {/snippet}
              </Awaited>
            {:else}
              <p>{t('study.no_choice')}</p>
            {/if}
          </CoachCard>
        {/if}
      {/snippet}
    </Board>
  </main>
{/if}

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 6px;
    height: 100%;
  }
  p {
    margin: 0.2rem 0;
    font-size: var(--small);
  }
</style>
