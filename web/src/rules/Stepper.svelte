<!-- A whole number within a span, by buttons or typed. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { typedNumber } from '../lib/numbers';
  import Button from '../lib/ui/Button.svelte';
  import { toast } from '../lib/ui/toasts.svelte';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    disabled?: boolean;
    onchange: (value: number) => void;
  }

  let { label, value, least, most, disabled = false, onchange }: Props = $props();

  function typed(input: HTMLInputElement) {
    const number = typedNumber(input.value, least, most);
    input.value = String(number ?? value);
    if (number !== null) onchange(number);
    else toast(t('house.span', { name: label, least, most }), 'error');
  }
</script>

<div>
  <Button
    icon="minus"
    aria-label={t('house.less', { name: label })}
    disabled={disabled || value <= least}
    onclick={() => onchange(value - 1)}
  />
  <input
    inputmode="numeric"
    aria-label={label}
    {value}
    {disabled}
    onfocus={(event) => event.currentTarget.select()}
    onchange={(event) => typed(event.currentTarget)}
  />
  <Button
    icon="plus"
    aria-label={t('house.more', { name: label })}
    disabled={disabled || value >= most}
    onclick={() => onchange(value + 1)}
  />
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 0.25rem;
  }
  input {
    width: 3.5rem;
    font-weight: 600;
    text-align: center;
  }
</style>
