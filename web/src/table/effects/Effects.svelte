<!-- All that passes over the table for a moment: calls, dice, what is shown, the points that move, and the birds. -->
<script lang="ts">
  import type { Settlement } from '../../generated/wire';
  import { signed, t } from '../../lib/i18n.svelte';
  import { gain } from '../../score/arithmetic';
  import type { SeatName } from '../../score/words';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
  import type { Drama } from '../drama.svelte';
  import Birds from './Birds.svelte';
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
    {#each scene.sides.keys() as seat (seat)}
      {const points = $derived(event.type === 'paid' ? gain(event.settlement, seat) : 0)}
      {#if points}<Shout {scene} {seat} text={signed(points)} kind={points > 0 ? 'gain' : 'loss'} />{/if}
    {/each}
  {/key}
{/if}

{#each drama.calls as call (call)}
  <Shout {scene} seat={call.seat} text={t(call.key)} kind={call.grand ? 'grand' : 'call'} />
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
