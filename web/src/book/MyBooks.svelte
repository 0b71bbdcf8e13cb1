<!-- "My books", and the ways to start another. -->
<script lang="ts">
  import { signed, t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { Creation } from './creation.svelte';
  import CreationStatus from './CreationStatus.svelte';
  import { OpenBook } from './open.svelte';
  import { shelf } from './my-books';
  import { dateText, titleOf } from './words';

  const LARGEST_FILE_MB = 4;
  const creation = new Creation();
  let books = $state.raw(shelf());
  let file = $state.raw<File>();
  let picker: HTMLInputElement;

  // Rows that were left waiting go out without their book having to be opened.
  const opened = Object.fromEntries(shelf().map(({ id }) => [id, new OpenBook(id)]));
  for (const book of Object.values(opened)) void book.send().then(() => (books = shelf()));

  function picked() {
    file = picker.files?.[0];
    picker.value = '';
    if (file && file.size > LARGEST_FILE_MB * 2 ** 20)
      creation.error = t('scorebook.file.too_large', { most: LARGEST_FILE_MB });
    else if (file) void creation.create(file);
  }
</script>

<Page title={t('book.title')}>
  {#if !books.length}<p class="about">{t('book.shelf.about')}</p>{/if}
  <div class="start">
    <Button kind="primary" size="big" icon="plus" href="#/book/new">{t('book.new.title')}</Button>
    <Button icon="upload" disabled={creation.busy} onclick={() => picker.click()}>
      {t('book.shelf.import')}
    </Button>
    <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={picked} />
  </div>
  <CreationStatus {creation} />
  {#if file && creation.password !== undefined}
    <Button wide onclick={() => creation.create(file!)}>{t('ui.retry')}</Button>
  {/if}

  {#if books.length}<h2>{t('book.shelf.mine')}</h2>{/if}
  {#each books as { id, code, cover, totals, hands } (id)}
    {const waiting = $derived(opened[id]?.waiting.length)}
    <a class="card" href="#/book/{id}">
      <b>{titleOf(cover)}</b>
      <span class="muted">
        {[dateText(cover, 'numeric'), t('book.hands', { count: hands }), !code && t('book.read_only')]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {#if waiting}<mark>{t('book.waiting.count', { count: waiting })}</mark>{/if}
      <span class="totals">
        {#each cover.people as name, person (person)}
          <span>
            {name}
            <b class={{ gain: totals[person] > 0, loss: totals[person] < 0 }}>{signed(totals[person])}</b>
          </span>
        {/each}
      </span>
    </a>
  {/each}
</Page>

<style>
  .about {
    margin: 1rem 0.25rem 1.25rem;
  }
  .start {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    margin-bottom: 0.75rem;
  }
  h2 {
    margin: 1.25rem 0.25rem 0.5rem;
    font-size: 1rem;
  }
  a,
  .totals {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2rem 0.9rem;
  }
  a {
    justify-content: space-between;
    margin-bottom: 0.6rem;
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  .totals {
    width: 100%;
    font-size: var(--small);
  }
</style>
