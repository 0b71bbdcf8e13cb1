<!-- The playing table, with what the room adds to it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Hinting } from '../coach/hinting.svelte';
  import LiveCoach from '../coach/LiveCoach.svelte';
  import type { HandState, Pace } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Table from '../table/Table.svelte';
  import Avatar from './Avatar.svelte';
  import Bubble from './Bubble.svelte';
  import { useRoom } from './context';
  import { memberOf } from '../members/names';
  import NextHand from './NextHand.svelte';
  import Notices from './Notices.svelte';
  import RoomMenu from './RoomMenu.svelte';
  import { headingOf, peopleOf, watchedSeat } from './seating';
  import Watchers from './Watchers.svelte';

  let { hand }: { hand: HandState } = $props();

  const here = useRoom();
  const { connection, show } = here;
  const room = $derived(here.room);
  const held = $derived(!connection.online || room.paused_by !== null);
  const hinting = new Hinting();
  const coached = $derived(room.settings.coach && connection.seated && !connection.me?.autopilot);
  // That the wall is sealed is said until the first discard, which gives time to read it without a timer to outrun.
  const fresh = $derived(!hand.events.some(({ type }) => type === 'discarded' || type === 'paid'));

  /** The settlement sheet is modal, so while it is open the notices have to be inside it. */
  let settling = $state(false);

  function whileSettling() {
    settling = true;
    return () => (settling = false);
  }

  const setPace = (pace: Pace) =>
    connection.send({ type: 'configure', settings: { ...room.settings, pace } });

  // 大字 mode is slower too. Among friends the pace is the host's to set for all.
  let wasLarge = settings.large;
  $effect(() => {
    const { large } = settings;
    if (large !== wasLarge) untrack(() => room.solo && setPace(large ? 'slow' : 'normal'));
    wasLarge = large;
  });
</script>

{#snippet sidelines()}<Watchers />{/snippet}

<Table
  {hand}
  people={peopleOf(room, hand.info)}
  watched={watchedSeat(hand.info)}
  title={t(`terms.preset.${room.settings.rules.preset}`)}
  heading={headingOf(room, hand.info)}
  pace={room.settings.pace}
  goesOn={room.stage !== 'over'}
  aids={connection.aids}
  {held}
  refusals={connection.refusals}
  onact={(prompt, action) => connection.act(prompt, action)}
  status={connection.seated && !connection.me?.autopilot ? undefined : sidelines}
  onpace={connection.hosting ? setPace : undefined}
>
  {#snippet menu(close)}<RoomMenu onchoose={close} />{/snippet}
  {#snippet tools()}
    {#if room.agreed.length}
      <Button
        kind="primary"
        icon="clock"
        aria-label={t('room.pending.title')}
        onclick={() => show({ name: 'pending' })}
      />
    {/if}
    {#if !room.solo && connection.me}
      <Button kind="quiet" icon="chat" aria-label={t('room.say')} onclick={() => show({ name: 'chat' })} />
    {/if}
  {/snippet}
  {#snippet portrait(seat)}
    {const member = $derived(memberOf(room, hand.info.members[seat]))}
    {#if member}<Avatar {member} />{/if}
  {/snippet}
  {#snippet coach(slot)}{#if coached}<LiveCoach code={room.code} {hinting} {...slot} />{/if}{/snippet}
  {#snippet seatExtra(seat)}<Bubble member={hand.info.members[seat]} />{/snippet}
  {#snippet afterHand()}
    <div class="after" {@attach whileSettling}>
      <Notices />
      <NextHand {hand} />
    </div>
  {/snippet}
</Table>

{#if !settling}
  {#if held}<div class="veil"></div>{/if}
  <div class="above">
    {#if fresh && !room.solo}<p class="seal pill"><Icon name="shield" /> {t('room.wall.sealed')}</p>{/if}
    <Notices />
  </div>
{/if}

<style>
  .after {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    min-width: 0;
  }
  .veil {
    position: fixed;
    inset: 0;
    z-index: 39;
    background: #03140e73;
    pointer-events: none;
    animation: appear 0.3s 0.4s backwards;
  }
  .above {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + max(3rem, 25vh - 7rem)) 0.5rem auto;
    z-index: 40;
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    pointer-events: none;
  }
  .seal {
    background: #06241be6;
    color: #dfeee4;
    font-size: var(--small);
  }
</style>
