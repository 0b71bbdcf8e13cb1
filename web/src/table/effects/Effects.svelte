<!-- All that passes over the table for a moment: calls, dice, what is shown, the points that move, and the birds. -->
<script lang="ts">
  import type { Settlement } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { SeatName } from '../../score/words';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
  import type { Drama } from '../drama.svelte';
  import Birds from './Birds.svelte';
  import Points from './Points.svelte';
  import Shout from './Shout.svelte';
  import Showing from './Showing.svelte';
  import Throw from './Throw.svelte';

  interface Props {
    scene: Scene;
    drama: Drama;
    win: Settlement | undefined;
    family: string;
    name: SeatName;
  }

  let { scene, drama, win, family, name }: Props = $props();

  const event = $derived(drama.playback.current);
  const { well, field, stage } = $derived(scene.plan);
</script>

{#if event?.type === 'rolled'}
  {#key event}
    <Place box={well} layer="cover">
      <Throw dice={event.dice} from={scene.sides[event.seat]} size={stage.width * 0.6} tempo={drama.tempo} />
    </Place>
  {/key}
{:else if event?.type === 'paid' || event?.type === 'called_falsely'}
  {#key event}
    <Showing box={field} {event} {family} {name} onskip={() => drama.playback.skip()} />
    {#if event.type === 'paid'}<Points {scene} settlement={event.settlement} />{/if}
  {/key}
{/if}

{#each drama.calls as call (call)}
  <Shout {scene} {call} />
{/each}

{#if drama.finale === 'reveal'}
  <button class="skip" aria-label={t('table.birds.skip')} onclick={() => drama.afterReveal()}></button>
{:else if drama.finale === 'birds' && win}
  <Birds {scene} settlement={win} {name} tempo={drama.tempo} ondone={() => drama.finish()} />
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
