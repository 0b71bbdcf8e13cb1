<!-- A link to pass on. -->
<script lang="ts">
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { copyText } from './export.svelte';

  let { url }: { url: string } = $props();
</script>

<div>
  <input
    value={url}
    readonly
    aria-label={t('share.link')}
    onfocus={(event) => event.currentTarget.select()}
  />
  <Button kind="primary" icon="copy" onclick={() => copyText(url)}>{t('share.copy')}</Button>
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
