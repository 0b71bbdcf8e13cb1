<!-- Tells each player, once, that a hand could not be recovered. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { recall, remember } from '../lib/storage';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { useRoom } from './context';

  const here = useRoom();

  let told = $state<string>();

  // The server repeats it at every connection until the next hand is over.
  $effect(() =>
    here.connection.listen((message) => {
      if (message.type !== 'notice' || message.kind !== 'void_hand') return;
      const { code, match, results } = here.room;
      const hand = [code, match, results.length].join('/');
      if (hand !== recall('void-seen', '')) told = hand;
    }),
  );

  function close() {
    remember('void-seen', told);
    told = undefined;
  }
</script>

{#if told}
  <Sheet title={t('room.void')} onclose={close}>
    <p>{t('server.notice.void_hand')}</p>
    {#snippet footer()}<Button kind="primary" onclick={close}>{t('ui.ok')}</Button>{/snippet}
  </Sheet>
{/if}
