<!-- A visitor gives a nickname, to sit down or to watch. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import AvatarChoice from '../AvatarChoice.svelte';
  import { lastAvatar } from '../../members/avatars';
  import { useRoom } from '../context';
  import { keepNickname, lastNickname } from '../../members/keys';
  import NicknameField from '../NicknameField.svelte';

  let { sit, chair, onclose }: { sit: boolean; chair?: number; onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const form = $props.id();

  let name = $state(connection.you.former ?? lastNickname());
  /** The count of refusals when it was sent: a second tap waits for the answer to the first. */
  let sentAt = $state<number>();

  const namesake = $derived(
    here.room.members.find((one) => !one.left && one.name && one.name === name.trim()),
  );

  function enter(event: SubmitEvent) {
    event.preventDefault();
    keepNickname(name);
    sentAt = connection.refusals;
    connection.send({ type: 'join', name, sit, chair });
  }

  $effect(() => {
    if (connection.me) onclose();
    else if (!connection.online) sentAt = undefined;
  });
</script>

<Sheet title={t(sit ? 'room.enter.sit' : 'room.enter.watch')} {onclose}>
  <form id={form} onsubmit={enter}><NicknameField bind:name /></form>
  <AvatarChoice value={lastAvatar()} />
  {#if namesake && sentAt !== connection.refusals}
    <p>{t('room.enter.namesake', { name: namesake.name })}</p>
    <Button icon="key" onclick={() => here.show({ name: 'recover' })}>{t('room.recover.title')}</Button>
  {:else}
    <p class="muted">{t(sit ? 'room.enter.sit_help' : 'room.enter.watch_help')}</p>
  {/if}
  {#snippet footer()}
    <Button kind="primary" wide type="submit" {form} disabled={sentAt === connection.refusals}>
      {t(sit ? 'room.enter.sit' : 'room.enter.watch')}
    </Button>
  {/snippet}
</Sheet>
