<!-- A keeper deletes the book for everyone; a follower only takes it off their own list. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { navigate } from '../../lib/router.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Notice from '../Notice.svelte';
  import type { OpenBook } from '../open.svelte';

  let { book, title, onclose }: { book: OpenBook; title: string; onclose: () => void } = $props();

  const verb = $derived(book.key ? 'delete' : 'forget');
  let refusal = $state('');

  function remove() {
    book.remove().then(
      () => navigate('#/book', { replace: true }),
      (error: Error) => (refusal = error.message),
    );
  }
</script>

<Sheet title={t(`book.remove.${verb}`)} {onclose}>
  <p>{t(`book.remove.${verb}_help`, { title })}</p>
  {#if refusal}<Notice alarm text={refusal} />{/if}
  {#snippet footer()}
    <Button onclick={onclose}>{t('ui.cancel')}</Button>
    <Button kind="danger" onclick={remove}>{t(`book.remove.${verb}`)}</Button>
  {/snippet}
</Sheet>
