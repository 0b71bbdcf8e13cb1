<!-- The next step for whoever is looking at the waiting room: a name, a chair, 准备. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { useRoom } from '../context';
  import { memberOf } from '../../members/names';
  import ReadyButton from '../ReadyButton.svelte';
  import TakePart from '../TakePart.svelte';

  const here = useRoom();
  const { room, connection, show } = $derived(here);

  /** A free chair, or else a bot's; -1 if there is neither. */
  const chair = $derived.by(() => {
    if (room.stage !== 'waiting' || room.solo) return -1;
    const free = room.chairs.indexOf(null);
    return free >= 0 ? free : room.chairs.findIndex((id) => memberOf(room, id)?.bot);
  });
</script>

<div>
  {#if !connection.me}
    {#if !room.circle}<Button size="small" onclick={() => show({ name: 'recover' })}>
        {t('room.recover.title')}
      </Button>{/if}
    {#if !room.solo}
      <Button
        kind={chair < 0 ? 'primary' : 'plain'}
        size={chair < 0 ? 'big' : 'small'}
        onclick={() => show({ name: 'enter', sit: false })}
      >
        {t('room.enter.watch')}
      </Button>
    {/if}
    {#if chair >= 0}
      <Button kind="primary" size="big" onclick={() => show({ name: 'enter', sit: true })}>
        {t('room.enter.sit')}
      </Button>
    {/if}
  {:else if room.stage === 'over'}
    <Button kind="primary" size="big" onclick={() => show({ name: 'scores' })}>{t('room.see_result')}</Button>
  {:else if connection.seated}
    <ReadyButton size="big" label={t('room.ready')} />
  {:else if chair >= 0}
    <Button kind="primary" size="big" onclick={() => connection.send({ type: 'sit', chair })}>
      {t('room.enter.sit')}
    </Button>
  {:else}
    <ReadyButton label={t('room.ready')} />
    <TakePart />
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
  div > :global(.primary) {
    flex: 1 0 auto;
  }
</style>
