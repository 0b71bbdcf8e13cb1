<!-- The playing table, with what the room adds to it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Hinting } from '../coach/hinting.svelte';
  import LiveCoach from '../coach/LiveCoach.svelte';
  import type { HandState, Pace } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { fit } from '../lib/ui/fit';
  import Icon from '../lib/ui/Icon.svelte';
  import { linkTermsTo } from '../score/links';
  import { speakThrough } from '../table/sound';
  import Table from '../table/Table.svelte';
  import Avatar from './Avatar.svelte';
  import Bubble from './Bubble.svelte';
  import { useRoom } from './context';
  import { memberOf } from '../members/names';
  import NextHand from './NextHand.svelte';
  import Notices from './Notices.svelte';
  import RoomMenu from './RoomMenu.svelte';
  import { headingOf, peopleOf, watchedSeat } from './seating';
  import TalkButton from './TalkButton.svelte';
  import TalkStatus from './TalkStatus.svelte';
  import Watchers from './Watchers.svelte';

  let { hand }: { hand: HandState } = $props();

  const here = useRoom();
  const { connection, show, voices, talk } = here;
  const room = $derived(here.room);
  const held = $derived(!connection.online || room.paused_by !== null);
  linkTermsTo(() => room.settings.rules);
  $effect(() => speakThrough((seat) => voices.of(hand.info.members[seat])));
  const speaking = $derived(talk.on ? [...voices.speaking, connection.you.member] : voices.speaking);
  const people = $derived(
    peopleOf(room, hand.info).map((person, seat) => ({
      ...person,
      speaking: speaking.includes(hand.info.members[seat]),
    })),
  );
  const talkShown = $derived(talk.on && room.stage === 'playing');
  const hinting = new Hinting();
  const coached = $derived(room.settings.coach && connection.seated && !connection.me?.autopilot);

  /** The settlement sheet is modal, so while it is open the notices have to be inside it. */
  let settling = $state(false);

  function whileSettling() {
    settling = true;
    return () => (settling = false);
  }

  const setPace = (pace: Pace) =>
    connection.send({ type: 'configure', settings: { ...room.settings, pace } });

  // 大字 mode slows a solo table that is at the usual pace, and undoes only that. A pace that was chosen stays.
  let [wasLarge, slowed] = [settings.large, false];
  $effect(() => {
    const { large } = settings;
    untrack(() => {
      if (large === wasLarge || !room.solo) return;
      const { pace } = room.settings;
      if (large ? pace === 'normal' : slowed && pace === 'slow') setPace(large ? 'slow' : 'normal');
      [wasLarge, slowed] = [large, large && pace === 'normal'];
    });
  });
</script>

{#snippet talking()}<TalkStatus />{/snippet}
{#snippet sidelines()}<Watchers />{/snippet}

<Table
  {hand}
  {people}
  watched={watchedSeat(hand.info)}
  title={t(`terms.preset.${room.settings.rules.preset}`)}
  heading={headingOf(room, hand.info)}
  pace={room.settings.pace}
  goesOn={room.stage !== 'over'}
  aids={connection.aids}
  {held}
  refusals={connection.refusals}
  onact={(prompt, action) => connection.act(prompt, action)}
  status={talkShown ? talking : connection.seated && !connection.me?.autopilot ? undefined : sidelines}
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
      <TalkButton kind="quiet" />
    {/if}
  {/snippet}
  {#snippet portrait(seat)}
    {const member = $derived(memberOf(room, hand.info.members[seat]))}
    {#if member}<Avatar {member} />{/if}
  {/snippet}
  {#snippet coach(slot)}{#if coached}<LiveCoach code={room.code} {hinting} {...slot} />{/if}{/snippet}
  {#snippet banners()}{#if !settling}<Notices {talkShown} />{/if}{/snippet}
  {#snippet beforePlay()}
    {#if !room.solo}<p class="seal" {@attach fit}><Icon name="shield" /> {t('room.wall.sealed')}</p>{/if}
  {/snippet}
  {#snippet seatExtra(seat)}<Bubble member={hand.info.members[seat]} />{/snippet}
  {#snippet afterHand()}
    <div class="after" {@attach whileSettling}>
      <Notices />
      <NextHand {hand} />
    </div>
  {/snippet}
</Table>

<style>
  .after {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    min-width: 0;
  }
  .seal {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    height: 100%;
    margin: 0;
    color: #dfeee4;
    white-space: nowrap;
  }
</style>
