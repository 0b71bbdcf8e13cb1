<!-- A button that asks for a file. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import Sheet from './Sheet.svelte';

  interface Props extends ComponentProps<typeof Button> {
    accept?: string;
    /** Also take the file's text, which is all that a browser within another app can give. */
    paste?: boolean;
    onfile: (file: File) => void;
  }

  let { accept, paste = false, onfile, ...rest }: Props = $props();

  let picker: HTMLInputElement;
  let pasting = $state(false);
  let text = $state('');

  function pasted() {
    pasting = false;
    onfile(new File([text.trim()], t('share.text')));
  }

  function picked() {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) onfile(file);
  }
</script>

<Button icon="upload" {...rest} onclick={() => picker.click()} />
<input bind:this={picker} type="file" {accept} hidden onchange={picked} />
{#if paste}
  <Button kind="quiet" size="small" disabled={rest.disabled} onclick={() => (pasting = true)}>
    {t('share.paste')}
  </Button>
{/if}
{#if pasting}
  <Sheet title={t('share.paste')} onclose={() => (pasting = false)}>
    <textarea rows="5" bind:value={text} aria-label={t('share.text')}></textarea>
    {#snippet footer()}
      <Button kind="primary" wide disabled={!text.trim()} onclick={pasted}>{t('share.open_pasted')}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  textarea {
    width: 100%;
  }
</style>
