<script lang="ts">
  import InGroups from '../../coach/InGroups.svelte';
  import type { JudgeWin, RuleFacts } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import ScoreCard from '../../score/ScoreCard.svelte';
  import { refusalText } from '../../score/words';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import PosedHand from './PosedHand.svelte';
  import Working from './Working.svelte';

  let { exercise, frame, facts }: { exercise: JudgeWin; frame: Frame; facts: RuleFacts } = $props();

  const { claim, score, refusal, groups } = $derived(exercise);
  let said = $state<boolean>();
</script>

<Desk {frame} right={said === undefined ? null : said === !!score}>
  {#if said !== undefined}
    <Working title={t(score ? 'learn.wins' : 'learn.does_not_win')}>
      {#if score}<ScoreCard {score} family={facts.family} />{/if}
      {#if refusal}<p>{refusalText(refusal)}</p>{/if}
      {#if refusal && refusal.have == null}<InGroups {groups} />{/if}
    </Working>
  {/if}
  {#if said === undefined || refusal?.have != null}<PosedHand {claim} {facts} />{/if}
  {#snippet answers()}
    <Button size="big" data-option="no" onclick={() => (said = false)}>{t('learn.no_win')}</Button>
    <Button size="big" data-option="yes" onclick={() => (said = true)}>{t('learn.a_win')}</Button>
  {/snippet}
</Desk>
