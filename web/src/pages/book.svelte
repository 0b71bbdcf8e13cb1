<script module lang="ts">
  // All that keeping a book can need is fetched at once, since the connection may not be there later.
  export const areas = [
    'book',
    'scorebook',
    'score',
    'charts',
    'calc',
    'house',
    'share',
    'host',
    'notation',
    'queries',
  ];
</script>

<script lang="ts">
  import BookPage from '../book/BookPage.svelte';
  import NewBook from '../book/NewBook.svelte';
  import MyBooks from '../book/MyBooks.svelte';
  import { receive } from '../book/my-books';
  import { navigate, type PageProps } from '../lib/router.svelte';
  import { circleLink } from '../members/links';

  let { path, query }: PageProps = $props();
  const id = $derived(path[0]);
  const circle = $derived(query.get('circle'));
  const keeper = $derived(query.get('keeper'));

  // The phone edition's link brings the keeper code, which must not stay in an address that may be forwarded.
  $effect(() => {
    if (!id || !keeper) return;
    receive(id, keeper);
    navigate(`#/book/${id}`, { replace: true });
  });
</script>

{#if !id}
  <MyBooks />
{:else if id === 'new'}
  <NewBook />
{:else if !keeper}
  {#key id}<BookPage {id} back={circle ? circleLink(encodeURIComponent(circle)) : '#/book'} />{/key}
{/if}
