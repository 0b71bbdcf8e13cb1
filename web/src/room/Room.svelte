<!-- A room that has been entered: the waiting room or the table, and the sheets above either. -->
<script lang="ts">
  import type { RoomState, ServerMessage } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import type { Connection } from './connection.svelte';
  import { provideRoom, type Panel } from './context';
  import { spaced } from './links';
  import LiveTable from './LiveTable.svelte';
  import LotDraw from './LotDraw.svelte';
  import { newsOf } from './news';
  import { overhear } from './phrases';
  import { firstSeal } from './commitments';
  import Sheets from './sheets/Sheets.svelte';
  import VoidHand from './VoidHand.svelte';
  import WaitingRoom from './waiting/WaitingRoom.svelte';

  let { connection }: { connection: Connection } = $props();

  let panel = $state.raw<Panel>();
  /** A finished match that this player is still reading, though another has asked for a rematch. */
  let lingering = $state.raw<RoomState>();

  const room = $derived(lingering ?? connection.room!);
  const myVote = $derived(room.proposal?.waiting.includes(connection.you.member!) ? room.proposal.id : null);

  provideRoom({
    get connection() {
      return connection;
    },
    get room() {
      return room;
    },
    show: (next) => (panel = next),
    moveOn: () => (lingering = panel = undefined),
  });

  function hear(message: ServerMessage) {
    const before = connection.room!;
    for (const line of newsOf(message, before, connection.you.member)) toast(line);
    if (message.type === 'said') overhear(message, connection);
    if (message.type !== 'room_changed' && message.type !== 'welcome') return;
    const me = message.room.members.find(({ id }) => id === message.you.member);
    const unasked = message.room.stage === 'waiting' && !me?.ready;
    if (before.stage === 'over' && unasked) lingering = before;
    else if (!unasked) lingering = undefined;
    // The deal matters more than whatever was open, and a new match's scores are not the ones asked for.
    if (message.room.stage !== before.stage && before.stage !== 'playing' && !lingering) panel = undefined;
  }

  $effect(() => connection.listen(hear));

  $effect(() => {
    if (connection.hand) firstSeal(connection.code, connection.hand.info);
  });

  $effect(() => {
    if (myVote !== null) panel = { name: 'vote' };
  });
</script>

<svelte:head>
  <title>{room.solo ? t('room.solo') : t('room.title', { code: spaced(room.code) })} · {t('ui.name')}</title>
</svelte:head>

{#if connection.hand && room.stage !== 'waiting'}
  <LiveTable hand={connection.hand} />
{:else}
  <WaitingRoom />
{/if}
{#if panel}
  {#key panel}<Sheets {panel} onclose={() => (panel = undefined)} />{/key}
{/if}
<LotDraw />
<VoidHand />
