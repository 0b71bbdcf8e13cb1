<!-- The way into a match that is under way, for a visitor or a watcher. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { useRoom } from './context';

  const here = useRoom();
  const { connection, show } = here;
</script>

{#if connection.me}
  <Button size="small" onclick={() => show({ name: 'people' })}>
    {t(here.room.facts.outside_tiles ? 'room.take_part' : 'room.ask_to_play')}
  </Button>
{:else if connection.you.former}
  <Button kind="primary" size="small" onclick={() => connection.send({ type: 'join', name: '' })}>
    {t('room.come_back', { name: connection.you.former })}
  </Button>
{:else}
  {#if !here.room.circle}<Button size="small" onclick={() => show({ name: 'recover' })}>
      {t('room.recover.title')}
    </Button>{/if}
  {#if !here.room.solo}
    <Button kind="primary" size="small" onclick={() => show({ name: 'enter', sit: false })}>
      {t('room.enter.join')}
    </Button>
  {/if}
{/if}
