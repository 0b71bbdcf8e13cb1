<!-- A new book's link and keeper code. A browser may forget both, so they stay in view until they are put away. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { copyText } from '../lib/ui/export.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { fetchLink, type BookKey } from './api';

  let { key, title, ondone }: { key: BookKey; title: string; ondone: () => void } = $props();

  const link = latest(() => fetchLink(key.id));
  const url = $derived(link.value?.url ?? location.href);
</script>

<section class="card" aria-label={t('book.keys.title')}>
  <h2>{t('book.keys.title')}</h2>
  <p class="muted">{t('book.keys.help')}</p>
  <dl class="pairs">
    <dt class="muted">{t('book.keeper.title')}</dt>
    <dd><b>{key.code}</b></dd>
    <dt class="muted">{t('share.link')}</dt>
    <dd class="url">{url}</dd>
  </dl>
  <Stack row>
    <Button
      size="small"
      icon="copy"
      onclick={() => copyText(t('book.keys.copied', { title, url, code: key.code }))}
    >
      {t('book.keys.copy')}
    </Button>
    <Button size="small" onclick={ondone}>{t('book.keys.done')}</Button>
  </Stack>
</section>

<style>
  section {
    margin-bottom: 0.6rem;
    padding: 0.6rem 0.75rem;
  }
  p {
    margin: 0;
  }
  h2 {
    font-size: 1rem;
  }
  dl {
    margin: 0.4rem 0;
  }
  dd {
    user-select: all;
  }
  .url {
    font-size: var(--small);
    word-break: break-all;
  }
</style>
