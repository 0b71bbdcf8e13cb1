<!-- A room that has been entered: the waiting room or the table, and the sheets above either. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ServerMessage } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { rewrite } from '../lib/router.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { keepParts } from '../match/mine';
  import { lastAvatar } from '../members/avatars';
  import { wake, wakeByTap } from '../table/sound';
  import { Talk } from '../voice/talk.svelte';
  import { Chat, isLine } from './chat.svelte';
  import type { Connection } from './connection.svelte';
  import { provideRoom, type Panel } from './context';
  import { tableLink } from '../members/links';
  import { roomTitle } from '../members/names';
  import LiveTable from './LiveTable.svelte';
  import LotDraw from './LotDraw.svelte';
  import { newsOf } from './news';
  import { firstSeal } from './commitments';
  import { noteDealt } from './shuffle';
  import Sheets from './sheets/Sheets.svelte';
  import VoteSheet from './sheets/VoteSheet.svelte';
  import { Voices } from './voices.svelte';
  import VoidHand from './VoidHand.svelte';
  import WaitingRoom from './waiting/WaitingRoom.svelte';

  let props: { connection: Connection } = $props();
  const { connection } = untrack(() => props);

  let panel = $state.raw<Panel>();
  let voting = $state(false);
  /** The latest match whose final scores this player has opened. */
  let resultRead: number | undefined;

  const room = $derived(connection.room!);
  const myVote = $derived(room.proposal?.waiting.includes(connection.you.member!) ? room.proposal.id : null);
  const link = $derived(room.link);

  const chat = new Chat();
  const voices = new Voices(connection);
  const talk = new Talk((sound) => voices.talk(sound));
  const pictureless = $derived(connection.online && connection.me?.avatar === null);

  provideRoom({
    chat,
    voices,
    talk,
    connection,
    get room() {
      return room;
    },
    show(next) {
      // A circle's table knows everyone's name already.
      if (next?.name === 'enter' && room.circle)
        connection.send({ type: 'join', name: '', sit: next.sit, chair: next.chair });
      else panel = next;
    },
    showVote: () => (voting = true),
  });

  function hear(message: ServerMessage) {
    const before = connection.room!;
    for (const line of newsOf(message, before, connection.you.member)) toast(line);
    if (isLine(message)) chat.hear(message, connection);
    if (message.type !== 'room_changed' && message.type !== 'welcome') return;
    const after = message.room;
    // A deal matters more than whatever was open, unless that holds edits.
    if (after.stage === 'playing' && before.stage !== 'playing' && panel?.name !== 'settings')
      panel = undefined;
    // Another's rematch must not take away a result that this player has yet to see.
    if (before.stage === 'over' && after.stage === 'waiting' && resultRead !== before.match)
      panel ??= { name: 'scores', of: before };
  }

  connection.listen(hear);

  $effect(() => {
    if (navigator.userActivation?.hasBeenActive) wake();
  });

  // The microphone must not stay on behind a sheet, where nothing shows it.
  $effect(() => {
    if (panel) untrack(talk.cancel);
  });

  $effect(() => {
    if (!connection.hand) return;
    firstSeal(connection.code, connection.hand.info);
    noteDealt(connection.code, room.match, connection.hand.info.number);
  });

  $effect(() => {
    if (myVote !== null) voting = true;
  });

  $effect(() => {
    if (panel?.name === 'scores' && room.stage === 'over') resultRead = room.match;
  });

  $effect(() => {
    if (room.match_id && connection.me) keepParts([[room.match_id, connection.me.id]]);
  });

  $effect(() => {
    const avatar = pictureless ? lastAvatar() : null;
    if (avatar !== null) untrack(() => connection.send({ type: 'set_avatar', avatar }));
  });

  // An address that is copied or forwarded should go on working after tonight, as the digits alone will not.
  $effect(() => {
    if (link) rewrite(tableLink(link));
  });
</script>

<svelte:window
  onclickcapture={wakeByTap}
  onkeydowncapture={wakeByTap}
  onpointermove={talk.move}
  onpointerup={talk.release}
  onpointercancel={talk.interrupt}
/>

<svelte:head>
  <title>{roomTitle(room)} · {t('ui.name')}</title>
</svelte:head>

{#if connection.hand && room.stage !== 'waiting'}
  <LiveTable hand={connection.hand} />
{:else if room.solo && room.stage === 'waiting' && connection.me?.ready && connection.online}
  <!-- The shuffle takes a moment, in which the waiting room would only flash up. -->
  <div class="screen felt" aria-busy="true"></div>
{:else}
  <WaitingRoom />
{/if}
{#if panel}
  {#key panel}<Sheets {panel} onclose={() => (panel = undefined)} />{/key}
{/if}
{#if voting}<VoteSheet onclose={() => (voting = false)} />{/if}
<LotDraw />
<VoidHand />
