<!-- A circle that is started here, or brought from another server. -->
<script lang="ts">
  import type { CircleSettings } from '../generated/wire';
  import { choices, chosenRules } from '../setup/choices.svelte';
  import PasswordField from '../setup/PasswordField.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { navigate } from '../lib/router.svelte';
  import { request } from '../lib/transport';
  import { makeCircleKey } from '../lib/transport/circle-key';
  import FileButton from '../lib/ui/FileButton.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Field from '../lib/ui/Field.svelte';
  import { keepNickname, lastNickname } from '../members/keys';
  import { circleLink } from './api';
  import { importCircle } from './file';
  import SettingsSheet from './SettingsSheet.svelte';

  let { imported, onclose }: { imported: boolean; onclose: () => void } = $props();

  const server = latest(() => request('GET /api/server'));
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'Asia/Shanghai';

  let name = $state(lastNickname());
  let password = $state('');
  let busy = $state(false);
  let refusal = $state('');

  async function found(settings: CircleSettings) {
    makeCircleKey();
    const { link } = await request('POST /api/circles', { body: { settings, name, password } });
    keepNickname(name);
    navigate(circleLink(link));
  }

  function take(file: File) {
    [busy, refusal] = [true, ''];
    importCircle(file, password).then(
      (link) => navigate(circleLink(link)),
      (error: Error) => ([busy, refusal] = [false, error.message]),
    );
  }
</script>

{#if imported}
  <Sheet title={t('circle.home.import')} {onclose} unsaved={busy}>
    <Stack>
      <p>{t('circle.import.help')}</p>
      {#if server.value?.password}<PasswordField bind:password />{/if}
      <FileButton paste kind="primary" disabled={busy} onfile={take}>
        {t(busy ? 'circle.import.progress' : 'circle.book.file')}
      </FileButton>
      {#if refusal}<p role="alert">{refusal}</p>{/if}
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
    <Field label={t('circle.found.you')}>
      <input bind:value={name} aria-label={t('circle.found.you')} autocomplete="nickname" required />
    </Field>
    {#if server.value?.password}<PasswordField bind:password />{/if}
  </SettingsSheet>
{/if}
