<script lang="ts">
  interface Props {
    label: string;
    help?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, help, checked = $bindable(), disabled = false, onchange }: Props = $props();
</script>

<label class={{ disabled }}>
  <span>
    {label}
    {#if help}<span class="muted">{help}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 2.75rem;
    padding-block: 0.25rem;
    cursor: pointer;
  }
  .disabled {
    opacity: 0.5;
    cursor: default;
  }
  .muted {
    display: block;
  }
  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle closest-side, #fff 78%, #fff0 84%) 0 0 / 1.75rem 100% no-repeat #9a9886;
    cursor: inherit;
    transition: background 0.15s;
  }
  input:checked {
    background-color: var(--accent);
    background-position: 100% 0;
  }
</style>
