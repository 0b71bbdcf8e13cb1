<!-- Tells each player, once, that a hand could not be recovered. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { recall, remember } from '../lib/storage';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { useRoom } from './context';

  const here = useRoom();

  let told = $state.raw<{ hand: string; kind: string }>();

  // The server repeats it at every connection until the next hand is over.
  here.connection.listen((message) => {
    if (message.type !== 'notice' || !message.kind.startsWith('void_')) return;
    const { code, match, played } = here.room;
    const hand = [code, match, played].join('/');
    if (hand !== recall('void-seen', '')) told = { hand, kind: message.kind };
  });

  function close() {
    remember('void-seen', told?.hand);
    told = undefined;
  }
</script>

{#if told}
  <Sheet title={t('room.void')} onclose={close}>
    <p>{t(`server.notice.${told.kind}`)}</p>
    {#snippet footer()}<Button kind="primary" onclick={close}>{t('ui.ok')}</Button>{/snippet}
  </Sheet>
{/if}
