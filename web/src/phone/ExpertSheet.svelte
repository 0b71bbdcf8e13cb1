<!-- Offers the further download. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { Task } from '../lib/task.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { Incomplete, ownVersion, publishedEdition } from './edition';
  import { installExpert } from './install';
  import { status } from './status.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const download = new Task();

  let updates = $state(!!status.update);

  publishedEdition().then(
    ({ version }) => (updates = version !== ownVersion),
    () => {},
  );
</script>

<Sheet title={t('phone.expert.title')} onclose={download.busy ? undefined : onclose}>
  <p>{t('phone.expert.help')} {t('phone.expert.slower')}</p>
  {#if updates}<p>{t('phone.expert.updates')} {t('phone.update.risk')}</p>{/if}
  <p class="muted">{t('phone.friends_help')}</p>
  {#if download.error}
    <p role="alert">
      <b>{t(download.error instanceof Incomplete ? 'phone.store.full' : 'phone.trouble.broken')}</b>
    </p>
  {/if}
  {#snippet footer()}
    <Button
      kind="primary"
      wide
      icon="download"
      disabled={download.busy || status.progress !== undefined}
      onclick={() => download.run(installExpert)}
    >
      {status.progress === undefined
        ? t('phone.expert.download')
        : t('phone.downloading', { percent: Math.floor(100 * status.progress) })}
    </Button>
  {/snippet}
</Sheet>
