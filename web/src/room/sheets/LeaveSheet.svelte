<!-- The three ways to stop: for a while, for everybody, or for good. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { navigate } from '../../lib/router.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { dropKey } from '../keys';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const room = $derived(here.room);
  const playing = $derived(connection.seated && (room.stage === 'playing' || room.stage === 'between'));

  const end = () => connection.send({ type: 'propose', motion: { type: 'end_match' } }) && onclose();

  // The key is kept until the server has taken the seat back, so that a lost message loses no seat.
  $effect(() =>
    connection.listen((message) => {
      if (!('you' in message) || message.you.member !== null) return;
      dropKey(room.code);
      navigate('#/');
    }),
  );
</script>

<Sheet title={t(room.solo ? 'room.menu.end' : 'room.menu.leave')} {onclose}>
  <Button wide icon="home" href="#/">{t('room.leave.for_now')}</Button>
  <p class="muted">{t('room.leave.for_now_help')}</p>
  {#if playing}
    <Button wide icon="flag" onclick={end}>{t('room.leave.end')}</Button>
    <p class="muted">{t(room.solo ? 'room.leave.end_solo' : 'room.leave.end_help')}</p>
  {/if}
  {#if !room.solo}
    <Button wide kind="danger" icon="exit" onclick={() => connection.send({ type: 'leave' })}>
      {t('room.leave.for_good')}
    </Button>
    <p class="muted">{t(playing ? 'room.leave.for_good_playing' : 'room.leave.for_good_help')}</p>
  {/if}
</Sheet>

<style>
  p {
    margin: 0.25rem 0 0.9rem;
    text-align: center;
  }
</style>
