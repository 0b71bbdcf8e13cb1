<!-- Rename people or the book, or add someone who has just arrived. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cover } from '../../generated/wire';
  import { listed, t } from '../../lib/i18n.svelte';
  import { confirmed } from '../../lib/ui/confirm.svelte';
  import FormSheet from '../../lib/ui/FormSheet.svelte';
  import { MOST_PEOPLE, NO_RULES } from '../draft';
  import Names from '../Names.svelte';
  import type { OpenBook } from '../open.svelte';

  interface Props {
    book: OpenBook;
    cover: Cover;
    /** It opens with a blank for the newcomer. */
    adding?: boolean;
    onclose: () => void;
  }

  let { book, cover, adding = false, onclose }: Props = $props();

  const was = untrack(() => cover);
  let names = $state(
    untrack(() => [...was.people, ...(adding && was.people.length < MOST_PEOPLE ? [''] : [])]),
  );
  let title = $state(was.title ?? '');

  const people = $derived(names.filter((name, person) => person < was.people.length || name.trim()));
  const seating = $derived(book.state?.sheet.rulings.at(-1)?.preset !== NO_RULES);
  const unsaved = $derived(title !== (was.title ?? '') || String(people) !== String(was.people));

  async function save() {
    const renamed = [...was.people.keys()].filter((person) => people[person].trim() !== was.people[person]);
    const [before, now] = [was.people, people].map((all) => listed(renamed.map((person) => all[person])));
    const text = t('book.names.follow_help', { was: before, now });
    const question = { title: t('book.names.follow_ask'), text, yes: t('ui.save') };
    if (book.circle && renamed.length && !(await confirmed(question))) return false;
    await book.rename(was, { ...was, title, people });
    onclose();
  }
</script>

<FormSheet title={t('book.names.title')} action={t('ui.save')} {unsaved} onsubmit={save} {onclose}>
  <Names bind:names bind:title fixed={was.people.length} kept={was.people.length} />
  {#if seating && names.length > was.people.length}<p class="muted">{t('book.names.newcomer')}</p>{/if}
</FormSheet>
