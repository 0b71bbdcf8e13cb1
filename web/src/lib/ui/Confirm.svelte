<script lang="ts">
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { openQuestion } from './confirm.svelte';
  import Sheet from './Sheet.svelte';

  const question = $derived(openQuestion());
</script>

{#if question}
  <Sheet title={question.title} onclose={() => question.answer(false)}>
    {#if question.text}<p>{question.text}</p>{/if}
    {#snippet footer()}
      <Button
        kind={question.harmless ? 'primary' : 'danger'}
        data-confirm
        onclick={() => question.answer(true)}
      >
        {question.yes}
      </Button>
      <Button kind={question.harmless ? 'plain' : 'primary'} onclick={() => question.answer(false)}>
        {question.no ?? t('ui.cancel')}
      </Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
