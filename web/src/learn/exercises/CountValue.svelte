<script lang="ts">
  import type { CountValue, RuleFacts } from '../../generated/wire';
  import { has } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import ScoreCard from '../../score/ScoreCard.svelte';
  import { valueText } from '../../score/words';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import { prose } from '../words';
  import PosedHand from './PosedHand.svelte';
  import Working from './Working.svelte';

  let { exercise, frame, facts }: { exercise: CountValue; frame: Frame; facts: RuleFacts } = $props();

  const { claim, unit, options, score } = $derived(exercise);
  const inUnit = $derived(`${frame.words}.${unit}`);
  let said = $state<number>();
</script>

<Desk
  {frame}
  right={said === undefined ? null : said === score.value}
  ask={has(inUnit) ? prose(inUnit) : undefined}
>
  {#if said === undefined}
    <PosedHand {claim} {facts} />
    <div>
      {#each options as option (option)}
        <Button size="big" data-option={option} onclick={() => (said = option)}>{option}</Button>
      {/each}
    </div>
  {:else}
    <Working title={valueText(facts.family, score.value)}>
      <ScoreCard {score} family={facts.family} />
    </Working>
  {/if}
</Desk>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
