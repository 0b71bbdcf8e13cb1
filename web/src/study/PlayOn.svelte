<!-- A study position played on against the bots. Only its address keeps it, so it counts towards nothing. -->
<script lang="ts">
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
    choices: number[];
    /** How many events only lay the position out. */
    start: number;
    onchoose: (choice: number) => void;
    onagain: () => void;
    onleave: () => void;
  }

  let { question, seed, choices, start, onchoose, onagain, onleave }: Props = $props();

  const answer = latest(() =>
    request('POST /api/study/play', { body: { position: question, seed, choices } }),
  );
</script>

{#if answer.value}
  <!-- A table that is laid again, after a reload or a failed request, begins where play stands. -->
  <SoloTable
    hand={answer.value}
    start={choices.length ? answer.value.events.length : start}
    title={t('study.title')}
    heading={t('study.uncounted')}
    goesOn={false}
    {onchoose}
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
