<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import MemberRow from './MemberRow.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { room, connection } = $derived(here);

  const members = $derived(
    room.members
      .filter(({ left, chair }) => !left || chair !== null)
      .sort((a, b) => (a.chair ?? room.chairs.length) - (b.chair ?? room.chairs.length)),
  );
</script>

<Sheet title={t(room.solo ? 'room.menu.opponents' : 'room.menu.people')} {onclose}>
  <ul class="divided">
    {#each members as member (member.id)}<li><MemberRow {member} ondone={onclose} /></li>{/each}
  </ul>
  {#if connection.me && !connection.seated}
    <p class="muted">
      {t('room.watcher_help')}
      {t(room.facts.outside_tiles ? 'room.outside_help' : 'room.no_outside', {
        count: room.facts.outside_tiles,
      })}
    </p>
    {#if !room.circle}<Button size="small" icon="key" onclick={() => here.show({ name: 'recover' })}>
        {t('room.recover.title')}
      </Button>{/if}
  {/if}
</Sheet>
