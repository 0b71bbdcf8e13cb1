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
    here.room.agreed.some(({ by, motion }) => by === me?.id && motion.type !== 'turn_outside'),
  );
</script>

<div class="sidelines">
  {#if connection.seated}
    <p>{t('room.status.autopilot')}</p>
    <Button kind="primary" size="small" onclick={() => connection.send({ type: 'autopilot', on: false })}>
      {t('room.take_over')}
    </Button>
  {:else if granted}
    <p role="status">{t('room.next_hand_yours')}</p>
  {:else}
    {#if me}<p>{t(me.outside ? 'room.watching_outside' : 'room.watching')}</p>{/if}
    <TakePart />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    pointer-events: auto;
  }
  p {
    margin: 0;
    padding: 0.2rem 0.7rem;
    border-radius: 1rem;
    background: #06241bb8;
    font-size: var(--small);
    line-height: 1.2;
  }
</style>
