<!-- Proposals that will not take effect after all, each with its reason, until it has been read. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { recall, remember } from '../lib/storage';
  import Button from '../lib/ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { useRoom } from './context';
  import { isCancelled, withdrawalWords } from '../members/motions';

  const KEY = 'withdrawals-read';
  const REMEMBERED = 50;

  const here = useRoom();
  const room = $derived(here.room);

  let read = $state.raw(recall<string[]>(KEY, []));

  const nameFor = (proposal: number) => `${room.code}/${proposal}`;
  const unread = $derived(
    room.withdrawn.find((one) => !isCancelled(one) && !read.includes(nameFor(one.proposal.id))),
  );

  function dismiss(proposal: number) {
    read = [nameFor(proposal), ...read].slice(0, REMEMBERED);
    remember(KEY, read);
  }
</script>

{#if unread && here.connection.me}
  {#key unread.proposal.id}
    <Banner icon="info" text={withdrawalWords(room, unread)}>
      <Button size="small" onclick={() => dismiss(unread.proposal.id)}>{t('ui.ok')}</Button>
    </Banner>
  {/key}
{/if}
