<!-- In place of a hand to play: what one can do while watching, or while a bot plays one's seat. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { useRoom } from './context';

  const here = useRoom();
  const { connection, show } = here;
  const me = $derived(connection.me);
  const granted = $derived(
    here.room.agreed.some(({ by, motion }) => by === me?.id && motion.type !== 'turn_outside'),
  );
</script>

<div>
  {#if !me}
    <Banner icon="eye" text={t('room.visiting')}>
      <Button size="small" onclick={() => show({ name: 'recover' })}>{t('room.recover.title')}</Button>
      {#if !here.room.solo}
        <Button kind="primary" size="small" onclick={() => show({ name: 'enter', sit: false })}>
          {t('room.enter.join')}
        </Button>
      {/if}
    </Banner>
  {:else if !connection.seated && granted}
    <Banner icon="clock" text={t('room.next_hand_yours')} />
  {:else if !connection.seated}
    <Banner icon="eye" text={t(me.outside ? 'room.watching_outside' : 'room.watching')}>
      <Button size="small" onclick={() => show({ name: 'people' })}>{t('room.take_part')}</Button>
    </Banner>
  {:else if me.autopilot}
    <Banner icon="bot" text={t('room.on_autopilot')}>
      <Button kind="primary" onclick={() => connection.send({ type: 'autopilot', on: false })}>
        {t('room.take_over')}
      </Button>
    </Banner>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto 0.5rem max(0.5rem, env(safe-area-inset-bottom));
    z-index: 40;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
</style>
