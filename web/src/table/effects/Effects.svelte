<!-- All that passes over the table for a moment: calls, dice, what is shown, the points that move, and the birds. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { SeatName } from '../../score/words';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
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
    family: string;
    name: SeatName;
  }

  let { scene, effects, family, name }: Props = $props();

  const event = $derived(effects.playback.current);
  const { dice, finale, tempo } = $derived(effects);
  const { well, field, stage } = $derived(scene.plan);
</script>

{#if dice}
  {#key dice}
    <Place box={well} layer="cover">
      <Throw dice={dice.dice} from={scene.sides[dice.seat]} size={stage.width * 0.6} {tempo} />
    </Place>
  {/key}
{/if}

{#if event?.type === 'paid' || event?.type === 'called_falsely'}
  {#key event}
    {#if event.type !== 'paid' || event.settlement.role !== 'side_payment'}
      <Showing box={field} {event} {family} {name} onskip={() => effects.playback.skip()} />
    {/if}
    {#if event.type === 'paid'}<Points {scene} settlement={event.settlement} />{/if}
  {/key}
{/if}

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
      <Birds {scene} settlement={finale.settlement} {name} {tempo} ondone={() => effects.goOn()} />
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
