<!-- A position on the table, with the coach's answer beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askCoach } from '../coach/api';
  import Awaited from '../coach/Awaited.svelte';
  import CoachCard from '../coach/CoachCard.svelte';
  import Told from '../coach/Told.svelte';
  import type { Question } from '../generated/wire';
  import { addLayer } from '../lib/history';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can, request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { peopleAround } from '../score/seats';
  import Board from '../table/board/Board.svelte';
  import { fold } from '../table/position';
  import PlayOn from './PlayOn.svelte';
  import type { Study } from './study';

  interface Props {
    question: Question;
    play: Study['play'];
    onedit: () => void;
    onleave: () => void;
  }

  let { question: given, play = $bindable(), onedit, onleave }: Props = $props();

  const question = untrack(() => given);
  const viewer = question.winner ?? 0;
  const playAnew = () => (play = { seed: Math.floor(Math.random() * 2 ** 32), choices: [] });

  const laid = latest(() => request('POST /api/study/table', { body: question }));
  const advice = latest(() =>
    question.win && laid.value
      ? askCoach('POST /api/advise', { body: { ...question, expert: can.coach } })
      : undefined,
  );
  let advised = $state(true);
  const playing = $derived(!!play);
  $effect(() => (playing ? addLayer({ dismiss: () => (play = undefined) }) : undefined));
</script>

<svelte:head><title>{t('study.title')} · {t('ui.name')}</title></svelte:head>

{#if !laid.value}
  <Page title={t('study.title')} back={onleave}>
    <Awaiting answer={laid} />
    {#if laid.error}<Button kind="primary" icon="edit" onclick={onedit}>{t('study.edit')}</Button>{/if}
  </Page>
{:else if play}
  {#key play.seed}
    <PlayOn
      {question}
      {...play}
      start={laid.value.events.length}
      onchoose={(choice) => play!.choices.push(choice)}
      onagain={playAnew}
      onleave={() => (play = undefined)}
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
      people={peopleAround(facts.players, viewer, () => 0)}
      heading={t('study.title')}
    >
      {#snippet menu()}<Button icon="back" aria-label={t('ui.back')} onclick={onleave} />{/snippet}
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
          <Button size="small" onclick={onedit}>{t('study.edit')}</Button>
          <Button size="small" kind="primary" onclick={playAnew}>{t('study.play_on')}</Button>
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
