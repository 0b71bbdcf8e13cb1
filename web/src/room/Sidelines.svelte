<!-- In place of a hand to play: what one can do while watching, or while a bot plays one's seat. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { useRoom } from './context';
  import TakePart from './TakePart.svelte';

  const here = useRoom();
  const { connection } = here;
  const me = $derived(connection.me);
  const granted = $derived(
    here.room.agreed.some(({ by, motion }) => by === me?.id && motion.type !== 'turn_outside'),
  );
</script>

<div>
  {#if !me}
    <Banner icon="eye" text={t('room.visiting')}><TakePart /></Banner>
  {:else if !connection.seated && granted}
    <Banner icon="clock" text={t('room.next_hand_yours')} />
  {:else if !connection.seated}
    <Banner icon="eye" text={t(me.outside ? 'room.watching_outside' : 'room.watching')}><TakePart /></Banner>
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
