<!-- A link to pass on. Plain HTTP has no `navigator.clipboard`, so it is copied as a selection. -->
<script lang="ts">
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { toast } from './toasts.svelte';

  let { url }: { url: string } = $props();

  let field: HTMLInputElement;

  function copy() {
    field.focus();
    field.setSelectionRange(0, url.length);
    toast(t(document.execCommand('copy') ? 'share.copied' : 'share.copy_by_hand'));
  }
</script>

<div>
  <input bind:this={field} value={url} readonly aria-label={t('share.link')} onfocus={() => field.select()} />
  <Button kind="primary" icon="copy" onclick={copy}>{t('share.copy')}</Button>
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
  input {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
</style>
