<!-- A circle that is started here, or brought from another server. -->
<script lang="ts">
  import type { CircleSettings } from '../generated/wire';
  import { Task } from '../lib/task.svelte';
  import { circleLink } from '../members/links';
  import { choices, chosenRules } from '../setup/choices.svelte';
  import PasswordField from '../setup/PasswordField.svelte';
  import { serverInfo } from '../host/server-info';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { navigate } from '../lib/router.svelte';
  import { request } from '../lib/transport';
  import { makeCircleKey } from '../lib/transport/circle-key';
  import FileButton from '../lib/ui/FileButton.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { keepNickname, lastNickname } from '../members/keys';
  import TextField from '../setup/TextField.svelte';
  import { importCircle } from './file';
  import SettingsSheet from './SettingsSheet.svelte';

  let { imported, onclose }: { imported: boolean; onclose: () => void } = $props();

  const server = latest(serverInfo);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'Asia/Shanghai';

  let name = $state(lastNickname());
  let password = $state('');
  const importing = new Task();

  async function found(settings: CircleSettings) {
    makeCircleKey();
    const { link } = await request('POST /api/circles', { body: { settings, name, password } });
    keepNickname(name);
    navigate(circleLink(link));
  }

  const take = (file: File) =>
    importing.run(async () => navigate(circleLink(await importCircle(file, password))));
</script>

{#if imported}
  <Sheet title={t('circle.home.import')} {onclose} unsaved={importing.busy}>
    <Stack>
      <p>{t('circle.import.help')}</p>
      {#if server.value?.password}<PasswordField bind:password />{/if}
      <FileButton paste kind="primary" disabled={importing.busy} onfile={take}>
        {t(importing.busy ? 'circle.import.progress' : 'circle.book.file')}
      </FileButton>
      {#if importing.error}<p role="alert">{importing.error.message}</p>{/if}
    </Stack>
  </Sheet>
{:else}
  <SettingsSheet
    title={t('circle.home.found')}
    action={t('circle.found.go')}
    start={{ name: '', zone, rules: chosenRules(), hands: choices.hands }}
    onsave={found}
    {onclose}
  >
    <TextField label={t('circle.found.you')} bind:value={name} autocomplete="nickname" />
    {#if server.value?.password}<PasswordField bind:password />{/if}
  </SettingsSheet>
{/if}
