<!-- Rename people or the book, or add someone who has just arrived. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cover } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Names from '../Names.svelte';
  import Notice from '../Notice.svelte';
  import type { OpenBook } from '../open.svelte';

  let { book, cover, onclose }: { book: OpenBook; cover: Cover; onclose: () => void } = $props();

  const was = untrack(() => cover);
  let names = $state([...was.people]);
  let title = $state(was.title ?? '');
  let refusal = $state('');

  function save() {
    const people = names.filter((name, person) => person < was.people.length || name.trim());
    book.rename(was, { ...was, title, people }).then(onclose, (error: Error) => (refusal = error.message));
  }
</script>

<Sheet
  title={t('book.names.title')}
  {onclose}
  unsaved={title !== (was.title ?? '') || String(names) !== String(was.people)}
>
  <Names bind:names bind:title fixed={was.people.length} />
  {#if names.length > was.people.length}<p class="muted">{t('book.names.newcomer')}</p>{/if}
  {#if refusal}<Notice alarm text={refusal} />{/if}
  {#snippet footer()}<Button kind="primary" wide onclick={save}>{t('ui.save')}</Button>{/snippet}
</Sheet>
