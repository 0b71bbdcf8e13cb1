<!-- All that passes over the table for a moment: calls, dice, what is shown, the points that move, and the birds. -->
<script lang="ts">
  import type { RuleFacts } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { SeatName } from '../../score/words';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
  import { isForTable, isOnBoard } from '../controls/keys';
  import type { TableEffects } from '../effects.svelte';
  import BigHand from './BigHand.svelte';
  import Birds from './Birds.svelte';
  import Points from './Points.svelte';
  import Shout from './Shout.svelte';
  import Showing from './Showing.svelte';
  import Throw from './Throw.svelte';

  interface Props {
    scene: Scene;
    effects: TableEffects;
    facts: RuleFacts;
    /** How many tiles the wall has left. */
    wall: number;
    name: SeatName;
  }

  let { scene, effects, facts, wall, name }: Props = $props();

  const event = $derived(effects.playback.current);
  const { dice, finale, tempo } = $derived(effects);
  const { family } = $derived(facts);
  const { field, sizes } = $derived(scene.plan);
  const showing = $derived(
    event?.type === 'called_falsely' || (event?.type === 'paid' && event.settlement.role !== 'side_payment')
      ? event
      : null,
  );

  function onkeydown(pressed: KeyboardEvent) {
    if (pressed.key === 'Enter' ? !isOnBoard(pressed) : pressed.key !== 'Escape' || !isForTable(pressed))
      return;
    if (finale) effects.goOn();
    else if (showing) effects.playback.skip();
  }
</script>

<svelte:window {onkeydown} />

{#if dice}
  {#key dice}
    <Place box={scene.well.compass} layer="cover">
      <Throw dice={dice.dice} from={scene.sides[dice.seat]} size={sizes.stage * 0.5} {tempo} />
    </Place>
  {/key}
{/if}

{#key event}
  {#if showing}
    <Showing box={field} event={showing} {family} {name} onskip={() => effects.playback.skip()} />
  {:else if event?.type === 'paid'}
    <Points seats={scene.sides.length} settlement={event.settlement} />
  {/if}
{/key}

{#each effects.calls as call (call)}
  <Shout {scene} {call} />
{/each}

{#if finale}
  <button
    class="skip"
    data-finale={finale.kind}
    aria-label={t('table.birds.skip')}
    onclick={() => effects.goOn()}
  ></button>
  {#key finale}
    {#if finale.kind === 'big'}
      <BigHand box={field} score={finale.score} {family} winner={name(finale.score.winner)} />
    {:else if finale.kind === 'birds'}
      <Birds
        {scene}
        settlement={finale.settlement}
        rules={facts.birds}
        {wall}
        {name}
        {tempo}
        ondone={() => effects.goOn()}
      />
    {/if}
  {/key}
{/if}

<style>
  .skip {
    position: absolute;
    inset: 0;
    z-index: 3;
    width: 100%;
    cursor: default;
  }
</style>
