<!-- "My books", and the ways to start another. -->
<script lang="ts">
  import PasswordField from '../setup/PasswordField.svelte';
  import { dotted, t } from '../lib/i18n.svelte';
  import { poll } from '../lib/poll';
  import { can, extras } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import FileButton from '../lib/ui/FileButton.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Points from '../lib/ui/Points.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { Creation } from './creation.svelte';
  import { listBooks, type ListedBook } from './listing';
  import Notice from './Notice.svelte';
  import { OpenBook } from './open.svelte';
  import { shelf } from './my-books';
  import { ageText, dateText, momentText, titleOf } from './words';

  const FOLLOW_MS = 10_000;
  const creation = new Creation();
  let books = $state.raw<ListedBook[] | undefined>(shelf().length ? undefined : []);
  let file = $state.raw<File>();

  // Rows that were left waiting go out without their book having to be opened.
  const opened = Object.fromEntries(shelf().map(({ id }) => [id, new OpenBook(id)]));
  const sending = Object.values(opened).filter(({ waiting }) => waiting.length);
  const list = async () => void (books = await listBooks());
  void list().then(() =>
    sending.length ? Promise.all(sending.map((book) => book.send())).then(list) : undefined,
  );

  // On a server others write in these books too, and a circle may shut this phone out of its own.
  $effect(() => (can.share ? poll(async () => books && list(), FOLLOW_MS) : undefined));
</script>

<Page title={t('book.title')}>
  <Stack>
    {#if books?.length === 0}<p>{t(can.share ? 'book.shelf.about' : 'book.shelf.about_phone')}</p>{/if}
    <Button kind="primary" size="big" icon="plus" href="#/book/new">{t('book.new.title')}</Button>
    <Stack row>
      <FileButton
        paste
        accept=".json,application/json"
        disabled={creation.busy}
        onfile={(picked) => creation.create((file = picked))}
      >
        {t('book.shelf.import')}
      </FileButton>
    </Stack>
    {#if creation.error}<Notice alarm text={creation.error.message} />{/if}
    {#if creation.password !== undefined}
      <PasswordField bind:password={creation.password} />
      <Button wide onclick={() => creation.create(file!)}>{t('ui.retry')}</Button>
    {/if}

    {#if extras.SentBooks}<extras.SentBooks />{/if}
    {#if books?.length !== 0}<h2>{t('book.shelf.mine')}</h2>{/if}
    {#if !books}<p class="muted">{t('ui.loading')}</p>{/if}
    {#each books ?? [] as { id, cover, totals = [], hands, ...more } (id)}
      {const waiting = $derived(opened[id]?.waiting.length)}
      <a class="card" href="#/book/{id}">
        <b>{titleOf(cover)}</b>
        <span class="muted">
          {dotted(
            dateText(cover, 'numeric'),
            hands && t('book.hands', { count: hands }),
            more.circle && t('book.shelf.in_circle', { name: more.circle.name }),
            more.imported && t('book.shelf.imported', { when: momentText(more.imported) }),
            !(more.writer ?? more.code) && t('book.read_only'),
          )}
        </span>
        {#if more.stale}<mark>{ageText(more.seen)}</mark>{/if}
        {#if more.misfits}<mark>{t('book.menu.left_out', { count: more.misfits })}</mark>{/if}
        {#if waiting}<mark>{t('book.waiting.count', { count: waiting })}</mark>{/if}
        <span class="totals">
          {#each cover.people as name, person (person)}
            <span>{name} <Points points={totals[person]} /></span>
          {/each}
        </span>
      </a>
    {/each}
  </Stack>
</Page>

<style>
  a,
  .totals {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2rem 0.9rem;
  }
  a {
    justify-content: space-between;
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  .totals {
    width: 100%;
    font-size: var(--small);
  }
</style>
