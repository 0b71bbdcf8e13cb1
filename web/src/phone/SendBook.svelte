<!-- Moves a book to the server, where others can follow it. It leaves this phone only once the server has it. -->
<script lang="ts" module>
  import type { SentBook } from './server';

  /** The same file goes to the same address again, in case it was only the answer that was lost. */
  let last: { file: string; sent: SentBook } | undefined;
</script>

<script lang="ts">
  import { newKey } from '../book/api';
  import { t } from '../lib/i18n.svelte';
  import { navigate } from '../lib/router.svelte';
  import { request, type HttpError } from '../lib/transport';
  import type { MovableBook } from '../lib/transport/host';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import PasswordField from '../setup/PasswordField.svelte';
  import { keepSent, putBook, server } from './server';

  let { book, title, onclose }: { book: MovableBook; title: string; onclose: () => void } = $props();

  let password = $state<string>();

  async function exported(book: MovableBook): Promise<string> {
    if (book.waiting.length) throw new Error(t('book.menu.unsent', { count: book.waiting.length }));
    return JSON.stringify(await request('GET /api/books/{book}/json', { book: book.id }));
  }

  async function send() {
    // The sheet may be closed, and rows written, while the book is on its way.
    const moving = book;
    const file = await exported(moving);
    const { sent } = (last =
      last?.file === file ? last : { file, sent: { ...newKey(), title, server: server! } });
    await putBook(sent, file, password ?? '').catch((error: HttpError) => {
      if (error.body.key === 'server.needs_password') password ??= '';
      throw error;
    });
    if ((await exported(moving)) !== file) throw new Error(t('phone.send.changed'));
    if (!keepSent(sent)) throw new Error(t('phone.send.no_room'));
    await moving.remove();
    last = undefined;
    navigate('#/book', { replace: true });
    toast(t('phone.send.done'));
  }
</script>

{#if server}
  <FormSheet title={t('phone.send.title')} action={t('phone.send.action')} onsubmit={send} {onclose}>
    <p>{t('phone.send.help', { server: new URL(server).host })}</p>
    {#if password !== undefined}<PasswordField bind:password />{/if}
  </FormSheet>
{:else}
  <Sheet title={t('phone.send.title')} {onclose}><p>{t('phone.send.no_server')}</p></Sheet>
{/if}
