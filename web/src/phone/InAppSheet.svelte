<!-- Before anything is downloaded or kept in another app's browser, which saves no files: says what that means. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { remember } from '../lib/storage';
  import Button from '../lib/ui/Button.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';

  let { onstay }: { onstay: () => void } = $props();

  let open = $state(true);

  function stay() {
    open = false;
    remember('phone-in-app', true);
    onstay();
  }
</script>

{#if open}
  <Sheet title={t('phone.in_app.title')}>
    <p>{t('phone.in_app.why')}</p>
    <p>{t('share.open_in_browser')}</p>
    <ShareLink url={location.href} />
    {#snippet footer()}<Button wide onclick={stay}>{t('phone.in_app.stay')}</Button>{/snippet}
  </Sheet>
{/if}
