<!-- A study position played on against the bots. Nothing of it is kept, so it counts towards nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Question } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import SoloTable from '../solo/SoloTable.svelte';

  interface Props {
    question: Question;
    seed: number;
    /** How many events only lay the position out. */
    start: number;
    onagain: () => void;
    onleave: () => void;
  }

  let { question, seed, start, onagain, onleave }: Props = $props();

  const hand = untrack(() => ({ position: question, seed }));
  let choices = $state.raw<number[]>([]);
  const answer = latest(() => request('POST /api/study/play', { body: { ...hand, choices } }));
  /** A table that is laid again, after a request has failed, begins where it was. */
  let seen = $state(0);
</script>

{#if answer.value}
  <SoloTable
    hand={answer.value}
    start={seen || start}
    title={t('study.title')}
    heading={t('study.uncounted')}
    goesOn={false}
    onchoose={(choice) => ([seen, choices] = [answer.value!.events.length, [...choices, choice]])}
  >
    {#snippet menu()}<Button icon="back" onclick={onleave}>{t('study.back')}</Button>{/snippet}
    {#snippet afterHand()}
      <Stack row>
        <Button onclick={onleave}>{t('study.back')}</Button>
        <Button kind="primary" onclick={onagain}>{t('study.again')}</Button>
      </Stack>
    {/snippet}
  </SoloTable>
{:else}
  <Page title={t('study.play_on')} back={onleave}><Awaiting {answer} /></Page>
{/if}
