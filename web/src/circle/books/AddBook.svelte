<!-- A book that was kept elsewhere: from a file, from its text where files cannot be saved, or from this browser's own. -->
<script lang="ts">
  import { newKey } from '../../book/api';
  import { shelf } from '../../book/my-books';
  import { dateText, titleOf } from '../../book/words';
  import type { BookMatching, MatchNames } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { request } from '../../lib/transport';
  import Button from '../../lib/ui/Button.svelte';
  import FileButton from '../../lib/ui/FileButton.svelte';
  import LineForm from '../../lib/ui/LineForm.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import { toast } from '../../lib/ui/toasts.svelte';
  import type { OpenCircle } from '../open.svelte';
  import { putBook } from './api';
  import MatchSheet from './MatchSheet.svelte';

  let { circle, onclose }: { circle: OpenCircle; onclose: () => void } = $props();

  /** A byte more than the server takes: enough for it to refuse a video, without being sent one. */
  const MOST_BYTES = 4 * 2 ** 20 + 1;
  const OFFERED = 6;
  const key = newKey();
  const own = shelf().slice(0, OFFERED);

  let found = $state.raw<{ file: Blob; book: BookMatching }>();

  function inspect(read: () => Promise<BlobPart> | BlobPart) {
    return circle.attempt(async () => {
      const file = new Blob([await read()]);
      found = {
        file,
        book: await request('POST /api/circles/{circle}/books', { circle: circle.id, body: file }),
      };
    });
  }

  async function add(names: MatchNames) {
    const { file, book } = found!;
    await putBook(circle.id, book.known_as ? { id: book.known_as, code: book.code! } : key, file, names);
    toast(t('circle.book.added'));
  }
</script>

{#if found}
  <MatchSheet
    {circle}
    book={found.book}
    action={t(found.book.known_as ? 'circle.book.replace' : 'circle.book.add')}
    notice={found.book.known_as ? t('circle.book.known') : undefined}
    onsave={add}
    {onclose}
  />
{:else}
  <Sheet title={t('circle.tonight.add_book')} {onclose}>
    <Stack>
      <p>{t('circle.book.file_help')}</p>
      <FileButton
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
      {#if own.length}<p class="muted">{t('circle.book.shelf')}</p>{/if}
      {#each own as { id, cover } (id)}
        <Button
          onclick={() =>
            inspect(async () => JSON.stringify(await request('GET /api/books/{book}/json', { book: id })))}
        >
          {titleOf(cover)} · {dateText(cover, 'numeric')}
        </Button>
      {/each}
    </Stack>
  </Sheet>
{/if}
