<!-- One choice among a few, all in view. -->
<script lang="ts" generics="T">
  interface Props {
    /** Names the group for screen readers. */
    label: string;
    options: readonly { value: T; label: string; disabled?: boolean }[];
    value: T;
    disabled?: boolean;
    onchange?: (value: T) => void;
  }

  let { label, options, value = $bindable(), disabled = false, onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: T) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={{ chosen: option.value === value, disabled: disabled || option.disabled }}>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        disabled={disabled || option.disabled}
        onchange={() => choose(option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 2.5rem;
    min-height: 2.4rem;
    padding: 0.1rem 0.7rem;
    border-radius: calc(var(--radius) - 3px);
    line-height: 1.2;
    text-align: center;
  }
  .chosen {
    background: var(--accent);
    box-shadow: 0 1px 3px #0004;
    color: var(--on-accent);
    font-weight: 600;
  }
  .disabled {
    opacity: 0.5;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
  }
  input:enabled {
    cursor: pointer;
  }
</style>
