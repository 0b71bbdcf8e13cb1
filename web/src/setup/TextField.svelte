<!-- A line of text under its caption. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from '../lib/ui/Field.svelte';

  let {
    label,
    help,
    value = $bindable(),
    ...rest
  }: HTMLInputAttributes & { label: string; help?: string } = $props();
</script>

<Field {label} {help}><input bind:value aria-label={label} required {...rest} /></Field>
