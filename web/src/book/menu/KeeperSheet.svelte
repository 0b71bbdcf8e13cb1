<!-- The keeper code: shown to a keeper, and asked of anyone else. It is never in a link, as links get forwarded. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import FormSheet from '../../lib/ui/FormSheet.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import type { OpenBook } from '../open.svelte';

  let { book, onclose }: { book: OpenBook; onclose: () => void } = $props();

  let typed = $state('');

  const take = () => book.keepWith(typed.normalize('NFKC').trim().toUpperCase()).then(onclose);
</script>

{#if book.key}
  <Sheet title={t('book.keeper.title')} {onclose}>
    <strong>{book.key.code}</strong>
    <p>{t('book.keeper.give_help')}</p>
  </Sheet>
{:else}
  <FormSheet title={t('book.keeper.title')} action={t('ui.ok')} onsubmit={take} {onclose}>
    <p>{t('book.keeper.take_help')}</p>
    <input
      bind:value={typed}
      aria-label={t('book.keeper.title')}
      placeholder="XXXX-XXXX-XXXX"
      maxlength="40"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      required
    />
  </FormSheet>
{/if}

<style>
  strong {
    display: block;
    color: var(--accent);
    font:
      700 28px/1.6 ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }
  input {
    width: 100%;
  }
</style>
