<!-- The books that have moved from this phone to a server, as links by which their keeper goes on writing. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { confirmed } from '../lib/ui/confirm.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import { forgetSent, keeperLink, sentBooks, type SentBook } from './server';

  let books = $state.raw(sentBooks());

  async function forget({ id, title }: SentBook) {
    const yes = t('book.remove.forget');
    if (!(await confirmed({ title: yes, text: t('phone.send.forget', { title }), yes }))) return;
    forgetSent(id);
    books = sentBooks();
  }
</script>

{#if books.length}<h2>{t('phone.send.moved')}</h2>{/if}
{#each books as book (book.id)}
  <div>
    <ListRow href={keeperLink(book)} icon="globe" title={book.title} facts={[new URL(book.server).host]} />
    <Button kind="quiet" icon="close" aria-label={t('book.remove.forget')} onclick={() => forget(book)} />
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
