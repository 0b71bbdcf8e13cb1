<!-- Offers the further download. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { Incomplete, ownVersion, publishedEdition } from './edition';
  import { installExpert } from './install';
  import { status } from './status.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let busy = $state(false);
  let refusal = $state<string>();

  let updates = $state(!!status.update);

  publishedEdition().then(
    ({ version }) => (updates = version !== ownVersion),
    () => {},
  );

  function download() {
    [busy, refusal] = [true, undefined];
    installExpert().catch((error) => {
      [busy, refusal] = [false, error instanceof Incomplete ? 'phone.store.full' : 'phone.trouble.broken'];
    });
  }
</script>

<Sheet title={t('phone.expert.title')} onclose={busy ? undefined : onclose}>
  <p>{t('phone.expert.help')} {t('phone.expert.slower')}</p>
  {#if updates}<p>{t('phone.expert.updates')} {t('phone.update.risk')}</p>{/if}
  <p class="muted">{t('phone.friends_help')}</p>
  {#if refusal}<p role="alert"><b>{t(refusal)}</b></p>{/if}
  {#snippet footer()}
    <Button
      kind="primary"
      wide
      icon="download"
      disabled={busy || status.progress !== undefined}
      onclick={download}
    >
      {status.progress === undefined
        ? t('phone.expert.download')
        : t('phone.downloading', { percent: Math.floor(100 * status.progress) })}
    </Button>
  {/snippet}
</Sheet>
