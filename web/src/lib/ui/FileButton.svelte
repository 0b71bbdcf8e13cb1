<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    accept?: string;
    onfile: (file: File) => void;
  }

  let { accept, onfile, ...rest }: Props = $props();

  let picker: HTMLInputElement;

  function picked() {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) onfile(file);
  }
</script>

<Button icon="upload" {...rest} onclick={() => picker.click()} />
<input bind:this={picker} type="file" {accept} hidden onchange={picked} />
