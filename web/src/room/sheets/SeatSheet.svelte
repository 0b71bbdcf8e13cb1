<!-- What is one's own in a room: nickname, picture, 飘 and recovery code. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import AvatarChoice from '../AvatarChoice.svelte';
  import { avatarOf } from '../../members/avatars';
  import { useRoom } from '../context';
  import Field from '../../lib/ui/Field.svelte';
  import { keepNickname, keyFor } from '../../members/keys';
  import { spaced } from '../../members/links';
  import NicknameField from '../NicknameField.svelte';
  import StakeChoice from '../StakeChoice.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { connection } = useRoom();
  const recovery = keyFor(connection.code)?.recovery;

  let name = $state(connection.me?.name ?? '');
  const unsaved = $derived(!connection.room?.circle && ![connection.me?.name, ''].includes(name.trim()));

  function rename(event: SubmitEvent) {
    event.preventDefault();
    keepNickname(name);
    connection.send({ type: 'rename', name });
  }
</script>

<Sheet title={t('room.menu.seat')} {onclose} {unsaved}>
  {#if !connection.room?.circle}<form onsubmit={rename}>
      <NicknameField bind:name />
      {#if unsaved}
        <Button kind="primary" type="submit" wide>{t('room.rename')}</Button>
      {/if}
    </form>{/if}
  {#if connection.me}
    <AvatarChoice
      value={avatarOf(connection.me)}
      onchange={(avatar) => connection.send({ type: 'set_avatar', avatar })}
    />
  {/if}
  <StakeChoice />
  {#if recovery}
    <Field
      label={t('room.recover.code')}
      help={t('room.recover.code_help', { code: spaced(connection.code) })}
    >
      <output class="card" aria-label={t('room.recover.code')}>{recovery}</output>
    </Field>
  {/if}
</Sheet>

<style>
  output {
    padding: 0.6rem;
    color: var(--accent);
    font-size: 1.6rem;
    font-weight: 700;
    letter-spacing: 0.1em;
    text-align: center;
    user-select: all;
  }
</style>
