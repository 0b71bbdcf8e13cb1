<!-- Whatever is holding the table up: a dead line, a pause, a vote, somebody away. -->
<script lang="ts">
  import Preparing from './Preparing.svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { useRoom } from './context';
  import LockNotice from './LockNotice.svelte';
  import { motionWords } from '../members/motions';
  import { nameOf, namesOf } from '../members/names';
  import TalkBanner from './TalkBanner.svelte';
  import Withdrawals from './Withdrawals.svelte';

  /** How long "wait" puts off the question about someone who is away. */
  const WAIT_MS = 120_000;

  /** `talkShown` is for a page that shows by itself that the microphone is on. */
  let { talkShown = false } = $props();

  const here = useRoom();
  const { room, connection, showVote } = $derived(here);

  let waitedFor = $state.raw<number[]>([]);

  const away = $derived(
    room.members.filter(
      ({ id, chair, absent, autopilot }) => chair !== null && absent && !autopilot && !waitedFor.includes(id),
    ),
  );

  function waitFor(member: number) {
    waitedFor = [...waitedFor, member];
    setTimeout(() => (waitedFor = waitedFor.filter((other) => other !== member)), WAIT_MS);
  }
</script>

{#if !talkShown}<TalkBanner />{/if}
{#if !connection.online}
  <Banner alarm icon="info" text={t('room.offline')}>
    <Button size="small" onclick={() => connection.redial()}>{t('ui.retry')}</Button>
  </Banner>
{:else}
  <Preparing {room} />
  {#if room.paused_by !== null}
    <Banner icon="pause" text={t('room.paused_by', { name: nameOf(room, room.paused_by) })}>
      {#if connection.seated}
        <Button kind="primary" size="small" onclick={() => connection.send({ type: 'pause', paused: false })}>
          {t('room.resume')}
        </Button>
      {/if}
    </Banner>
  {/if}
  {#if room.stage === 'waiting'}<LockNotice />{/if}
  <Withdrawals />
  {#if room.proposal}
    {const { waiting } = $derived(room.proposal)}
    {const mine = $derived(waiting.includes(connection.you.member!))}
    <Banner
      icon="people"
      text={mine
        ? motionWords(room, room.proposal)
        : t('room.vote.waiting', { motion: motionWords(room, room.proposal), names: namesOf(room, waiting) })}
    >
      <Button kind={mine ? 'primary' : 'plain'} size="small" onclick={showVote}>
        {t(mine ? 'room.vote.answer' : 'room.vote.look')}
      </Button>
    </Banner>
  {/if}
  {#if connection.seated && connection.underWay}
    {#each away as { id: member, name } (member)}
      <Banner icon="clock" text={t('room.absent', { name })}>
        <Button size="small" onclick={() => waitFor(member)}>{t('room.wait')}</Button>
        <Button
          kind="primary"
          size="small"
          onclick={() => connection.send({ type: 'autopilot', on: true, member })}
        >
          {t('room.action.autopilot')}
        </Button>
      </Banner>
    {/each}
  {/if}
{/if}
