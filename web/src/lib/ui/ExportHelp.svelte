<!-- What to do when this browser will not download, print or copy. -->
<script lang="ts">
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { copyText, exporting } from './export.svelte';
  import ShareLink from './ShareLink.svelte';
  import Sheet from './Sheet.svelte';

  /** Whether another browser would find the same things at this address, as it does on a server. */
  let { shared }: { shared: boolean } = $props();

  const { obstacle } = $derived(exporting);
</script>

{#if obstacle}
  {const { to, text } = $derived(obstacle)}
  <Sheet title={t(`share.cannot.${to}`)} onclose={() => (exporting.obstacle = undefined)}>
    {#if to === 'copy'}
      <p>{t('share.copy_by_hand')}</p>
    {:else if !shared && text}
      <p>{t('share.carry_as_text')}</p>
    {:else if !shared}
      <p>{t('share.carry_first')}</p>
    {:else}
      <p>{t('share.open_in_browser')}</p>
      <ShareLink url={location.href} />
      {#if text}<p>{t('share.or_copy')}</p>{/if}
    {/if}
    {#if text}
      <textarea
        readonly
        rows="4"
        value={text}
        aria-label={t('share.text')}
        onfocus={(event) => event.currentTarget.select()}></textarea>
      {#if to !== 'copy'}
        <Button wide icon="copy" onclick={() => copyText(text)}>{t('share.copy_text')}</Button>
      {/if}
    {/if}
  </Sheet>
{/if}

<style>
  p {
    margin: 0.6rem 0;
  }
  p:first-child {
    margin-top: 0;
  }
  textarea {
    width: 100%;
  }
</style>
