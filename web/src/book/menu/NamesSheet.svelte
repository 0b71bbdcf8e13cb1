<!-- Rename people or the book, or add someone who has just arrived. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cover } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import FormSheet from '../../lib/ui/FormSheet.svelte';
  import Names from '../Names.svelte';
  import type { OpenBook } from '../open.svelte';

  let { book, cover, onclose }: { book: OpenBook; cover: Cover; onclose: () => void } = $props();

  const was = untrack(() => cover);
  let names = $state([...was.people]);
  let title = $state(was.title ?? '');

  const unsaved = $derived(title !== (was.title ?? '') || String(names) !== String(was.people));

  function save() {
    const people = names.filter((name, person) => person < was.people.length || name.trim());
    return book.rename(was, { ...was, title, people }).then(onclose);
  }
</script>

<FormSheet title={t('book.names.title')} action={t('ui.save')} {unsaved} onsubmit={save} {onclose}>
  <Names bind:names bind:title fixed={was.people.length} />
  {#if names.length > was.people.length}<p class="muted">{t('book.names.newcomer')}</p>{/if}
</FormSheet>
