<!-- Opens a circle's book, with its keeper code for one who may correct it, on whichever phone they now have. -->
<script lang="ts">
  import { keepCode } from '../../book/my-books';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import { navigate } from '../../lib/router.svelte';
  import { request } from '../../lib/transport';
  import Awaiting from '../../lib/ui/Awaiting.svelte';
  import Page from '../../lib/ui/Page.svelte';
  import { circleLink } from '../api';

  let { circle, book }: { circle: string; book: string } = $props();

  const filed = latest(() => request('GET /api/circles/{circle}/books/{book}', { circle, book }));

  $effect(() => {
    if (!filed.value) return;
    if (filed.value.code) keepCode(book, filed.value.code);
    navigate(`#/book/${book}?circle=${circle}`, { replace: true });
  });
</script>

<Page title={t('circle.kind.book')} back={circleLink(circle)}><Awaiting answer={filed} /></Page>
