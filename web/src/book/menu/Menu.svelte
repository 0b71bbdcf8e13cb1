<!-- What can be done with a book as a whole. -->
<script lang="ts">
  import type { BookSheet } from '../../generated/wire';
  import KeptFor from '../../host/KeptFor.svelte';
  import LinkSheet from '../../host/LinkSheet.svelte';
  import { language, t } from '../../lib/i18n.svelte';
  import { can, download, extras } from '../../lib/transport';
  import Button from '../../lib/ui/Button.svelte';
  import { confirmed } from '../../lib/ui/confirm.svelte';
  import Preferences from '../../lib/ui/Preferences.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { printLink } from '../../rules/address';
  import { fetchLink } from '../api';
  import { NO_RULES } from '../draft';
  import Notice from '../Notice.svelte';
  import type { OpenBook } from '../open.svelte';
  import KeeperSheet from './KeeperSheet.svelte';

  interface Props {
    book: OpenBook;
    title: string;
    sheet: BookSheet;
    onshow: (sheet: 'image' | 'names') => void;
    onend: () => void;
    onremove: () => void;
    onclose: () => void;
  }

  let { book, title, sheet, onshow, onend, onremove, onclose }: Props = $props();

  let shown = $state<'link' | 'send' | 'keeper' | 'settings'>();
  const ruling = $derived(sheet.rulings[sheet.table.ruling]);
  // A keeper deletes the book for everyone; a follower only takes it off their own list.
  const removal = $derived(book.deletable ? 'book.remove.delete' : 'book.remove.forget');

  async function remove() {
    const question = { title: t(removal), text: t(`${removal}_help`, { title }), yes: t(removal) };
    if (await confirmed(question)) onremove();
  }
</script>

{#if shown === 'link'}
  <LinkSheet
    title={t('book.link.title')}
    help={t(book.circle ? 'book.link.members_help' : 'book.link.help')}
    ask={() => fetchLink(book.id)}
    invitation={(url) => t('share.invitation.book', { title, url })}
    {onclose}
  />
{:else if shown === 'send'}
  <extras.SendBook {book} {title} {onclose} />
{:else if shown === 'keeper'}
  <KeeperSheet {book} {onclose} />
{:else if shown === 'settings'}
  <Sheet title={t('ui.settings')} {onclose}><Preferences /></Sheet>
{:else}
  <Sheet title={t('book.menu.title')} {onclose}>
    {#if book.waiting.length}<Notice text={t('book.menu.unsent', { count: book.waiting.length })} />{/if}
    <div>
      {#if can.share}<Button icon="share" onclick={() => (shown = 'link')}>
          {t('book.link.title')}
        </Button>{:else if book.key}<Button icon="share" onclick={() => (shown = 'send')}>
          {t('phone.send.title')}
        </Button>{/if}
      <Button icon="chart" onclick={() => onshow('image')}>{t('charts.image')}</Button>
      {#each ['csv', 'json'] as const as format (format)}
        <Button
          icon="download"
          onclick={() => download(`GET /api/books/{book}/${format}`, { book: book.id, words: language() })}
        >
          {t(`book.menu.${format}`)}
        </Button>
      {/each}
      {#if book.key}<Button icon="people" onclick={() => onshow('names')}>
          {t('book.names.title')}
        </Button>{/if}
      {#if can.share && !book.circle}<Button icon="key" onclick={() => (shown = 'keeper')}>
          {t(book.key ? 'book.keeper.give' : 'book.keeper.take')}
        </Button>{/if}
      {#if ruling.preset !== NO_RULES}
        <Button icon="print" href={printLink(ruling)}>{t('book.menu.print')}</Button>
      {/if}
      {#if book.key && !book.ending}<Button icon="exit" onclick={onend}>{t('book.end.action')}</Button>{/if}
      <Button icon="settings" onclick={() => (shown = 'settings')}>{t('ui.settings')}</Button>
      <Button icon="trash" kind="danger" onclick={remove}>
        {t(removal)}
      </Button>
    </div>
    <KeptFor />
  </Sheet>
{/if}

<style>
  div {
    display: grid;
    grid-auto-rows: minmax(3.25rem, auto);
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  div :global(.button) {
    justify-content: flex-start;
    padding-inline: 0.7rem;
    text-align: start;
  }
</style>
