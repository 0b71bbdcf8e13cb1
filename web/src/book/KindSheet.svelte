<!-- Every kind of entry, for those that the dock has no room for, and for a row that goes in further up. -->
<script lang="ts">
  import type { BookForm } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { entryKinds, type BookEntry } from './draft';

  interface Props {
    form: BookForm;
    inserting: boolean;
    onpick: (type: BookEntry['type']) => void;
    onnames: () => void;
    onend: () => void;
    onclose: () => void;
  }

  let { form, inserting, onpick, onnames, onend, onclose }: Props = $props();
</script>

<Sheet title={t(inserting ? 'book.kinds.insert' : 'book.kinds.add')} {onclose}>
  <div>
    {#each entryKinds(form) as type (type)}
      <Button onclick={() => onpick(type)}>{t(`scorebook.entry.${type}`)}</Button>
    {/each}
    {#if !inserting}<Button icon="people" onclick={onnames}>{t('book.names.add')}</Button>
      <Button icon="exit" onclick={onend}>{t('book.end.action')}</Button>{/if}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-auto-rows: minmax(3.5rem, auto);
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
