<!-- A study position played on against the bots. Nothing of it is kept, so it counts towards nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action, Question } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';
  import PlayedHand from './PlayedHand.svelte';

  let props: { question: Question; seed: number; onagain: () => void; onleave: () => void } = $props();

  const { question, seed } = untrack(() => props);
  let moves = $state.raw<Action[]>([]);
  const answer = latest(() => request('POST /api/study/play', { body: { position: question, seed, moves } }));
</script>

{#if answer.value}
  <PlayedHand
    hand={answer.value}
    viewer={question.winner ?? 0}
    waiting={answer.value.moves < moves.length}
    onact={(action) => (moves = [...moves, action])}
    onagain={props.onagain}
    onleave={props.onleave}
  />
{:else}
  <Page title={t('study.play_on')} back={props.onleave}><Awaiting {answer} /></Page>
{/if}
