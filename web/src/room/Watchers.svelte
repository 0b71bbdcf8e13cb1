<!-- In place of a hint about one's hand: what one can do while watching, or while a bot plays one's seat. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { useRoom } from './context';
  import TakePart from './TakePart.svelte';

  const here = useRoom();
  const { connection } = here;
  const me = $derived(connection.me);
  const granted = $derived(
    me?.chair_kept ||
      here.room.agreed.some(({ by, motion }) => by === me?.id && motion.type !== 'turn_outside'),
  );
</script>

<div>
  {#if connection.seated}
    <p class="pill">{t('room.status.autopilot')}</p>
    <Button kind="primary" size="small" onclick={() => connection.send({ type: 'autopilot', on: false })}>
      {t('room.take_over')}
    </Button>
  {:else if granted}
    <p class="pill" role="status">{t('room.next_hand_yours')}</p>
  {:else}
    {#if me}<p class="pill">{t(me.outside ? 'room.watching_outside' : 'room.watching')}</p>{/if}
    <TakePart />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  p {
    font-size: var(--small);
    line-height: 1.2;
  }
</style>
