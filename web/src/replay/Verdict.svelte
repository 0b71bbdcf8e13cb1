<!-- The answer to a decision that was tried again: how the new choice compares, and what the old one cost. -->
<script lang="ts">
  import Awaited from '../coach/Awaited.svelte';
  import Choices from '../coach/Choices.svelte';
  import CoachCard from '../coach/CoachCard.svelte';
  import Words from '../coach/Words.svelte';
  import { filled, move, figure, sameAction } from '../coach/words';
  import type { Action } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Button from '../lib/ui/Button.svelte';
  import type { Box } from '../table/board/geometry';
  import { adviceAt, type OpenedRecord } from './record';
  import type { KeptMistake } from './kept';

  interface Props {
    box: Box;
    opened: OpenedRecord;
    mistake: KeptMistake;
    /** Left out if the answer was simply asked for. */
    tried?: Action;
    onagain: () => void;
    onnext?: () => void;
    onleave: () => void;
  }

  let { box, opened, mistake, tried, onagain, onnext, onleave }: Props = $props();

  const answer = latest(() => adviceAt(opened, mistake.move, tried));
  const choiceOf = (action?: Action) => answer.value?.choices.find((it) => sameAction(it.action, action));
  const verdict = $derived.by(() => {
    if (!answer.value || !tried) return 'answer';
    const choice = choiceOf(tried);
    if (choice === answer.value.choices[0]) return 'right';
    if (choice?.close) return 'near';
    return choice && choice.cost < mistake.cost ? 'better' : 'wrong';
  });
  const wrong = $derived([mistake.action, tried].find((action) => action && !choiceOf(action)));
  const cost = $derived({ action: move(mistake.action, true), cost: [figure(mistake.cost)] });
</script>

<CoachCard {box} title={t(`coach.review.${verdict}`)} offered={answer.value?.offered} onclose={onagain}>
  <Awaited {answer}>
    {#snippet children(advice)}
      <p data-cost>
        <Words pieces={filled('coach.review.you_played', cost)} />
        {#if wrong}{t(wrong.type === 'count' ? 'coach.review.miscount' : 'coach.review.false')}{/if}
      </p>
      <Choices {advice} played={mistake.action} {tried} />
    {/snippet}
  </Awaited>
  {#snippet footer()}
    <Button size="small" kind={onnext ? 'plain' : 'primary'} onclick={onleave}>
      {t('coach.review.watch')}
    </Button>
    {#if onnext}<Button size="small" kind="primary" onclick={onnext}>{t('coach.review.next')}</Button>{/if}
  {/snippet}
</CoachCard>

<style>
  p {
    margin: 0 0 0.2rem;
    font-size: var(--small);
  }
</style>
