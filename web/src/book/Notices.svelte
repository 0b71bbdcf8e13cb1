<!-- Whatever keeps the totals from being the whole story. -->
<script lang="ts">
  import type { BookSheet } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Notice from './Notice.svelte';
  import { passing, type OpenBook } from './open.svelte';
  import { ageText, headline } from './words';

  let { book, sheet, onopen }: { book: OpenBook; sheet: BookSheet; onopen: (id: string) => void } = $props();

  const misfits = $derived(sheet.rows.filter((row) => row.misfit));
  const count = $derived(book.waiting.length);
</script>

{#if book.gone}
  <Notice alarm text={t('book.deleted')} />
{:else if book.refusal}
  {const { save, error } = $derived(book.refusal)}
  <Notice
    alarm
    text={t('book.refused.text', { row: headline(save.change.entry, sheet), reason: error.message })}
  >
    <Button size="small" kind="danger" onclick={() => book.discard()}>{t('book.refused.discard')}</Button>
    <Button size="small" onclick={() => book.insist()}>
      {t(error.status === 409 ? 'book.refused.insist' : 'ui.retry')}
    </Button>
  </Notice>
{:else if book.trouble}
  {const cause = $derived(book.trouble.status ? book.trouble.message : t('book.waiting.offline'))}
  <Notice
    alarm={!passing(book.trouble)}
    text={`${cause} ${count ? t('book.waiting.kept', { count }) : ageText(book.seen)}`}
  />
{:else if book.behind}
  <Notice
    text={can.share
      ? `${t('book.waiting.sending')} ${t('book.waiting.kept', { count })}`
      : t('book.waiting.saving')}
  />
{/if}
{#if misfits.length}
  <Notice alarm text={t('book.misfits', { count: misfits.length })}>
    <Button size="small" onclick={() => onopen(misfits[0].entry.id)}>{t('book.show')}</Button>
  </Notice>
{/if}
