<!-- What is kept on this phone, and how to keep it safe. -->
<script lang="ts" module>
  let offer = $state.raw<Event & { prompt(): void }>();

  addEventListener('beforeinstallprompt', (event) => (offer = event as typeof offer));
</script>

<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { HttpError } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { confirmed } from '../lib/ui/confirm.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { backups, loadEverything, saveEverything } from './backup.svelte';
  import { status } from './status.svelte';
  import { takeOver } from './update';

  let { onclose }: { onclose: () => void } = $props();

  const installed = matchMedia('(display-mode: standalone)').matches;

  let persistent = $state(false);
  let busy = $state(false);
  let refusal = $state('');
  let loaded = $state.raw<string[]>();
  let picker = $state<HTMLInputElement>();

  navigator.storage?.persisted?.().then(
    (granted) => (persistent = granted),
    () => {},
  );

  async function occupied(work: () => Promise<unknown>) {
    [busy, refusal] = [true, ''];
    try {
      await work();
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      refusal = error.message;
    } finally {
      busy = false;
    }
  }

  function picked() {
    const file = picker!.files?.[0];
    picker!.value = '';
    if (file) void occupied(async () => (loaded = await loadEverything(file)));
  }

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
    <div>
      <p>
        {t(persistent ? 'phone.persistent' : 'phone.erasable')}
        <b>{backups.last ? t('phone.last_saved', { day: backups.last }) : t('phone.never_saved')}</b>
      </p>
      <Button kind="primary" icon="download" disabled={busy} onclick={() => occupied(saveEverything)}>
        {t('phone.save')}
      </Button>
      <Button icon="upload" disabled={busy} onclick={() => picker!.click()}>{t('phone.load')}</Button>
      <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={picked} />
      {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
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
    </div>
  </Sheet>
{/if}

<style>
  div {
    display: grid;
    gap: 0.6rem;
  }
  div > p,
  h3 {
    margin: 0;
  }
  .muted {
    font-size: var(--small);
  }
  .refusal {
    color: var(--danger);
  }
</style>
