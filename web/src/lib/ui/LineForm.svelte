<!-- One line of text and the button that sends it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Button from './Button.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    action: string;
    value?: string;
    /** Whether it went through, and so may be cleared. */
    onsend: (value: string) => Promise<boolean> | boolean;
    kind?: 'primary' | 'plain';
  }

  let { label, action, value = $bindable(''), onsend, kind = 'plain', ...rest }: Props = $props();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const sent = value;
    if ((await onsend(sent)) && value === sent) value = '';
  }
</script>

<form {onsubmit}>
  <label>
    <span class="muted">{label}</span>
    <input bind:value autocomplete="off" enterkeyhint="done" required {...rest} />
  </label>
  <Button {kind} type="submit">{action}</Button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: end;
    gap: 0.4rem;
  }
  label {
    display: grid;
    flex: 1 1 9rem;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
