<!-- A whole number that may be left empty. What cannot be read as one counts as empty, and is marked. -->
<script lang="ts">
  import { typedNumber } from '../../lib/numbers';

  interface Props {
    label: string;
    value: number | null | undefined;
    most: number;
    /** Leave the label to screen readers. */
    bare?: boolean;
    onchange: (value: number | null) => void;
  }

  let { label, value, most, bare = false, onchange }: Props = $props();

  let typed = $state('');

  const read = (text: string) => typedNumber(text, 0, most);

  const shown = $derived(read(typed) === (value ?? null) ? typed : `${value ?? ''}`);
</script>

<label>
  <span class={bare ? 'visually-hidden' : 'muted'}>{label}</span>
  <input
    inputmode="numeric"
    autocomplete="off"
    aria-invalid={shown.trim() !== '' && read(shown) === null}
    bind:value={() => shown, (text) => onchange(read((typed = text)))}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-left: auto;
  }
  input {
    flex: none;
    width: 4.75rem;
    text-align: center;
  }
  input[aria-invalid='true'] {
    outline: 2px dashed var(--danger);
  }
</style>
