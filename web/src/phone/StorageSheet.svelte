<!-- What is kept on this phone, and how to keep it safe. -->
<script lang="ts" module>
  let offer = $state.raw<Event & { prompt(): void }>();

  addEventListener('beforeinstallprompt', (event) => (offer = event as typeof offer));
</script>

<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { Task } from '../lib/task.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { confirmed } from '../lib/ui/confirm.svelte';
  import { inApp } from '../lib/ui/export.svelte';
  import FileButton from '../lib/ui/FileButton.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { backups, hasUnsaved, loadEverything, saveEverything } from './backup.svelte';
  import { status } from './status.svelte';
  import { takeOver } from './update';

  let { onclose }: { onclose: () => void } = $props();

  const installed = matchMedia('(display-mode: standalone)').matches;

  let persistent = $state(false);
  const task = new Task();
  let loaded = $state.raw<string[]>();

  navigator.storage?.persisted?.().then(
    (granted) => (persistent = granted),
    () => {},
  );

  const load = (file: File) => task.run(async () => (loaded = await loadEverything(file)));

  function addToHomeScreen() {
    offer?.prompt();
    offer = undefined;
  }

  async function updateNow() {
    const [title, text] = [t('phone.update.now'), t('phone.update.risk')];
    if (await confirmed({ title, text, yes: title })) await takeOver();
  }
</script>

{#if loaded}
  <Sheet title={t('phone.load')} enter>
    {#each loaded as line (line)}<p role="status">{line}</p>{/each}
    {#snippet footer()}<Button kind="primary" wide onclick={() => location.reload()}>
        {t('ui.ok')}
      </Button>{/snippet}
  </Sheet>
{:else}
  <Sheet title={t('phone.title')} {onclose}>
    <Stack>
      <p>
        {t(persistent ? 'phone.persistent' : 'phone.erasable')}
        <b>{backups.last ? t('phone.last_saved', { day: backups.last }) : t('phone.never_saved')}</b>
        {#if backups.last && hasUnsaved()}<b>{t('phone.unsaved')}</b>{/if}
      </p>
      <Button kind="primary" icon="download" disabled={task.busy} onclick={() => task.run(saveEverything)}>
        {t(inApp ? 'phone.in_app.save' : 'phone.save')}
      </Button>
      <FileButton paste accept=".json,application/json" disabled={task.busy} onfile={load}>
        {t('phone.load')}
      </FileButton>
      {#if task.error}<p role="alert">{task.error.message}</p>{/if}
      <p class="muted">{t('phone.load_help')}</p>

      <h3>{t('phone.offline')}</h3>
      <p>{t(status.offline ? 'phone.offline_ready' : 'phone.offline_pending')}</p>
      {#if status.update}
        <p>{t('phone.update.waiting')}</p>
        <Button onclick={updateNow}>{t('phone.update.now')}</Button>
      {/if}
      {#if offer}
        <Button icon="home" onclick={addToHomeScreen}>{t('phone.install')}</Button>
      {:else if !installed}
        <p class="muted">{t('phone.install_help')}</p>
      {/if}
      <Button kind="quiet" size="small" href="licences.txt" target="_blank">{t('phone.licences')}</Button>
    </Stack>
  </Sheet>
{/if}
