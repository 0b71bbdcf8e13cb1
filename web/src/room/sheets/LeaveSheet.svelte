<!-- The three ways to stop: for a while, for everybody, or for good. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { navigate } from '../../lib/router.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { confirmed } from '../../lib/ui/confirm.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const room = $derived(here.room);
  const playing = $derived(connection.seated && connection.underWay);

  const leaveHelp = $derived(playing ? 'room.leave.for_good_playing' : 'room.leave.for_good_help');

  const sure = (action: string, help: string) =>
    confirmed({ title: t(action), text: t(help), yes: t(action) });

  async function end() {
    // With friends the vote is the question.
    if (room.solo && !(await sure('room.leave.end', 'room.leave.end_solo'))) return;
    if (connection.send({ type: 'propose', motion: { type: 'end_match' } })) onclose();
  }

  async function leave() {
    if (await sure('room.leave.for_good', leaveHelp)) connection.send({ type: 'leave' });
  }

  async function deleteTable() {
    if (await sure('room.leave.delete', 'room.leave.delete_help')) connection.send({ type: 'delete_table' });
  }

  // The key stays in this browser: it leads back to the same score, and to the matches played with it.
  connection.listen((message) => {
    const deleted = message.type === 'problem' && message.key === 'server.table_deleted';
    if (deleted || ('you' in message && message.you.member === null)) navigate('#/');
  });
</script>

<Sheet title={t(room.solo ? 'room.menu.end' : 'room.menu.leave')} {onclose}>
  <Button wide icon="home" href="#/">{t('room.leave.for_now')}</Button>
  <p class="muted">{t('room.leave.for_now_help')}</p>
  {#if playing}
    <Button wide icon="flag" onclick={end}>{t('room.leave.end')}</Button>
    <p class="muted">{t(room.solo ? 'room.leave.end_solo' : 'room.leave.end_help')}</p>
  {/if}
  {#if !room.solo}
    <Button wide kind="danger" icon="exit" onclick={leave}>{t('room.leave.for_good')}</Button>
    <p class="muted">{t(leaveHelp)}</p>
  {/if}
  {#if connection.me?.id === room.host}
    <Button wide kind="danger" icon="trash" onclick={deleteTable}>{t('room.leave.delete')}</Button>
    <p class="muted">{t('room.leave.delete_help')}</p>
  {/if}
</Sheet>

<style>
  p {
    margin: 0.25rem 0 0.9rem;
    text-align: center;
  }
</style>
