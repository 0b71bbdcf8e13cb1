<!-- A book that was kept elsewhere: from a file, from its text where files cannot be saved, or from this browser's own. -->
<script lang="ts">
  import { deleteBook, newKey, signedBy, type BookKey } from '../../book/api';
  import { listBooks } from '../../book/listing';
  import { unshelve } from '../../book/my-books';
  import { dateText, titleOf } from '../../book/words';
  import type { BookMatching, MatchNames } from '../../generated/wire';
  import { dotted, t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import { request, type HttpError } from '../../lib/transport';
  import Button from '../../lib/ui/Button.svelte';
  import FileButton from '../../lib/ui/FileButton.svelte';
  import LineForm from '../../lib/ui/LineForm.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import { toast } from '../../lib/ui/toasts.svelte';
  import type { OpenCircle } from '../open.svelte';
  import { putBook } from './api';
  import LostRows from './LostRows.svelte';
  import MatchSheet from './MatchSheet.svelte';

  let { circle, onclose }: { circle: OpenCircle; onclose: () => void } = $props();

  /** A byte more than the server takes: enough for it to refuse a video, without being sent one. */
  const MOST_BYTES = 4 * 2 ** 20 + 1;
  const OFFERED = 6;
  const { id: newBook } = newKey();
  const own = latest(async () =>
    (await listBooks()).filter((book) => book.writer && !book.circle).slice(0, OFFERED),
  );

  /** `from` is a book on this server, which moves into the circle. */
  let found = $state.raw<{ file: Blob; book: BookMatching; from?: BookKey }>();

  const textOf = async (book: string) =>
    JSON.stringify(await request('GET /api/books/{book}/json', { book }));

  async function describe(file: Blob, from?: BookKey) {
    const book = await request('POST /api/circles/{circle}/books', { circle: circle.id, body: file });
    found = { file, book, from };
  }

  function inspect(read: () => Promise<BlobPart> | BlobPart, from?: BookKey) {
    return circle.attempt(async () => describe(new Blob([await read()]), from));
  }

  async function add(names: MatchNames) {
    const { file, book, from } = found!;
    if (from && !book.known_as) {
      const given = { circle: circle.id, book: from.id, body: names };
      await request('POST /api/circles/{circle}/books/{book}/names', given, signedBy(from));
    } else {
      // Another phone may have written in the book since it was looked at.
      const sent = from ? new Blob([await textOf(from.id)]) : file;
      await putBook(circle.id, book.known_as ?? newBook, sent, names, book.revision).catch(
        async (error: HttpError) => {
          // The circle's copy has changed, so the next try must show, and give up, what it holds now.
          if (error.status === 409) await describe(sent, from);
          throw error;
        },
      );
      if (from) await deleteBook(from).then(() => unshelve(from.id));
    }
    toast(t(book.left_out ? 'circle.book.still_out' : 'circle.book.added'));
  }
</script>

{#if found}
  {const { book } = $derived(found)}
  <MatchSheet
    {circle}
    {book}
    action={t(`circle.book.${book.lost ? 'overwrite' : book.known_as ? 'replace' : 'add'}`)}
    onsave={add}
    {onclose}
  >
    {#if book.known_as}<p role="status"><b>{t('circle.book.known')}</b></p>{/if}
    {#if book.known_as && book.lost}
      {#key book.revision}<LostRows id={book.known_as} lost={book.lost} />{/key}
    {/if}
  </MatchSheet>
{:else}
  <Sheet title={t('circle.tonight.add_book')} {onclose}>
    <Stack>
      <p>{t('circle.book.file_help')}</p>
      <FileButton
        paste
        kind="primary"
        disabled={circle.busy}
        onfile={(file) => inspect(() => file.slice(0, MOST_BYTES).arrayBuffer())}
      >
        {t('circle.book.file')}
      </FileButton>
      <LineForm
        label={t('circle.book.paste')}
        action={t('circle.people.add')}
        onsend={(text) => inspect(() => text)}
      />
      {#if own.value?.length}<p class="muted">{t('circle.book.shelf')}</p>{/if}
      {#each own.value ?? [] as { id, code = '', cover, hands } (id)}
        <Button onclick={() => inspect(() => textOf(id), { id, code })}>
          {dotted(titleOf(cover), dateText(cover, 'numeric'), t('circle.games.hands', { count: hands }))}
        </Button>
      {/each}
    </Stack>
  </Sheet>
{/if}
