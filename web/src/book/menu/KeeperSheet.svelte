<!-- The keeper code: shown to a keeper, and asked of anyone else. It is never in a link, as links get forwarded. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Notice from '../Notice.svelte';
  import type { OpenBook } from '../open.svelte';

  let { book, onclose }: { book: OpenBook; onclose: () => void } = $props();

  let typed = $state('');
  let refusal = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    book
      .keepWith(typed.normalize('NFKC').trim().toUpperCase())
      .then(onclose, (error: Error) => (refusal = error.message));
  }
</script>

<Sheet title={t('book.keeper.title')} {onclose}>
  {#if book.key}
    <strong>{book.key.code}</strong>
    <p>{t('book.keeper.give_help')}</p>
  {:else}
    <p>{t('book.keeper.take_help')}</p>
    {#if refusal}<Notice alarm text={refusal} />{/if}
    <form onsubmit={submit}>
      <input
        bind:value={typed}
        aria-label={t('book.keeper.title')}
        placeholder="XXXX-XXXX-XXXX"
        maxlength="40"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
      />
      <Button kind="primary" type="submit" disabled={!typed.trim()}>{t('ui.ok')}</Button>
    </form>
  {/if}
</Sheet>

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
  form {
    display: flex;
    gap: 0.5rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
