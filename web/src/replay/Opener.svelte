<!-- Asks for a record file, and says what is wrong with one that cannot be opened. -->
<script lang="ts">
  import { HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import FileButton from '../lib/ui/FileButton.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { openFile, type OpenedRecord } from './record';

  let { onopened }: { onopened: (opened: OpenedRecord) => void } = $props();

  /** A byte more than the server takes: enough for it to refuse a video, without being sent one. */
  const MOST_BYTES = 2 ** 20 + 1;
  let busy = $state(false);
  let fault = $state('');

  async function open(file?: File) {
    if (!file || busy) return;
    [busy, fault] = [true, ''];
    try {
      // A copy, since the file may be moved or changed while it is being watched.
      onopened(await openFile(new Blob([await file.slice(0, MOST_BYTES).arrayBuffer()])));
    } catch (error) {
      fault = `${file.name}: ${error instanceof HttpError ? error.message : t('replay.unreadable')}`;
      busy = false;
    }
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<Page title={t('replay.title')}>
  <section class="card">
    <Stack>
      <p>{t('replay.open.intro')}</p>
      <FileButton paste kind="primary" size="big" disabled={busy} onfile={open}>
        {t(busy ? 'ui.loading' : 'replay.open.button')}
      </FileButton>
      {#if fault}<p role="alert">{fault}</p>{/if}
      <p class="muted">{t('replay.open.drop')}</p>
    </Stack>
  </section>
</Page>
