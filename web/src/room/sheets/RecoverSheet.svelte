<!-- Getting one's seat back on another phone or browser: by its code, or by asking the table. -->
<script lang="ts">
  import type { MemberState } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import { useRoom } from '../context';
  import RecoveryForm from '../RecoveryForm.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;

  let claimed: number | undefined;

  const offline = $derived(
    here.room.members.filter(
      (one) => (one.left ? one.may_return : !one.online) && one.name !== connection.you.former,
    ),
  );

  function recover(recovery: string) {
    claimed = undefined;
    connection.send({ type: 'recover', recovery });
  }

  // Only a member may ask the table for anything, so a visitor first joins under a name of passage.
  function claim(member: MemberState) {
    claimed = member.id;
    if (connection.me) return ask();
    const number = Math.max(...here.room.members.map(({ id }) => id)) + 1;
    connection.send({ type: 'join', name: t('room.recover.newcomer', { number }) });
  }

  function comeBack() {
    claimed = undefined;
    connection.send({ type: 'join', name: '' });
  }

  function ask() {
    connection.send({ type: 'propose', motion: { type: 'take_back', member: claimed! } });
  }

  // The sheet stays until one of its two ways has worked, so that after a refusal the other is still at hand.
  connection.listen((message) => {
    if (message.type === 'granted' && claimed === undefined) onclose();
    if (!('you' in message) || claimed === undefined || message.you.member === null) return;
    if (!connection.me) ask();
    else if (message.room.proposal?.by === message.you.member) onclose();
  });
</script>

<Sheet title={t('room.recover.title')} {onclose}>
  {#if connection.you.former}
    <Button kind="primary" wide onclick={comeBack}>
      {t('room.come_back', { name: connection.you.former })}
    </Button>
  {/if}
  <RecoveryForm onrecover={recover} />
  {#if !here.room.solo}
    <Stack>
      <h3>{t('room.recover.no_code')}</h3>
      <p class="muted">{t(offline.length ? 'room.recover.ask_help' : 'room.recover.nobody_offline')}</p>
      <Stack row>
        {#each offline as member (member.id)}
          <Button onclick={() => claim(member)}>{t('room.recover.i_am', { name: member.name })}</Button>
        {/each}
      </Stack>
    </Stack>
  {/if}
</Sheet>
