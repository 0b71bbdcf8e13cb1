<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../lib/ui/Button.svelte';

  let { disabled, onfile, children }: { disabled: boolean; onfile: (file: File) => void; children: Snippet } =
    $props();

  let picker: HTMLInputElement;

  function picked() {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) onfile(file);
  }
</script>

<Button kind="primary" icon="upload" {disabled} onclick={() => picker.click()}>{@render children()}</Button>
<input bind:this={picker} type="file" hidden onchange={picked} />
