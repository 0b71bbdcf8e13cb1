<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Preferences from '../../lib/ui/Preferences.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import MatchList from '../../match/MatchList.svelte';
  import LazyVoiceSheet from '../../voice/LazyVoiceSheet.svelte';
  import { useRoom, type Panel } from '../context';
  import { keysFor } from '../../members/keys';
  import RoomMenu from '../RoomMenu.svelte';
  import ChairSheet from './ChairSheet.svelte';
  import ChatSheet from './ChatSheet.svelte';
  import EnterSheet from './EnterSheet.svelte';
  import InviteSheet from './InviteSheet.svelte';
  import LeaveSheet from './LeaveSheet.svelte';
  import PendingSheet from './PendingSheet.svelte';
  import PeopleSheet from './PeopleSheet.svelte';
  import RecoverSheet from './RecoverSheet.svelte';
  import RulesSheet from './RulesSheet.svelte';
  import ScoresSheet from './ScoresSheet.svelte';
  import SeatSheet from './SeatSheet.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import WallSheet from './WallSheet.svelte';

  const SHEETS = {
    invite: InviteSheet,
    leave: LeaveSheet,
    pending: PendingSheet,
    people: PeopleSheet,
    chat: ChatSheet,
    recover: RecoverSheet,
    rules: RulesSheet,
    seat: SeatSheet,
    settings: SettingsSheet,
    voice: LazyVoiceSheet,
    wall: WallSheet,
  };

  let { panel, onclose }: { panel: Panel; onclose: () => void } = $props();

  const { connection } = useRoom();
</script>

{#if panel.name === 'menu'}
  <Sheet title={t('room.more')} {onclose}>
    <RoomMenu onchoose={onclose} />
    <Preferences />
  </Sheet>
{:else if panel.name === 'matches'}
  <Sheet title={t('room.menu.matches')} {onclose}>
    <MatchList keys={keysFor(connection.code)} numbered={connection.room?.earlier_matches} />
  </Sheet>
{:else if panel.name === 'chair'}
  <ChairSheet chair={panel.chair} {onclose} />
{:else if panel.name === 'scores'}
  <ScoresSheet of={panel.of} {onclose} />
{:else if panel.name === 'enter'}
  <EnterSheet sit={panel.sit} chair={panel.chair} {onclose} />
{:else}
  {const Chosen = $derived(SHEETS[panel.name])}
  <Chosen {onclose} />
{/if}
