<!-- One option, drawn from the values that the server says it takes. -->
<script lang="ts">
  import type { Option } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Toggle from '../lib/ui/Toggle.svelte';
  import { sameValue, type OptionValue } from './ruleset';
  import Stepper from './Stepper.svelte';
  import { phrase } from './words';

  interface Props {
    family: string;
    option: Option;
    value: OptionValue;
    /** The preset's value. */
    usual: OptionValue;
    /** Why it cannot be changed, if it cannot. */
    idle?: string;
    onchange: (value: OptionValue) => void;
  }

  let { family, option, value, usual, idle, onchange }: Props = $props();

  const NUMBER = 'number';

  const name = $derived(t(`options.${family}.${option.key}.name`));
  const help = $derived(t(`options.${family}.${option.key}.help`));
  const disabled = $derived(idle !== undefined);
  const stepping = $derived(option.span !== null && typeof value === 'number');
  const choices = $derived([
    ...option.choices.map((choice) => ({ value: choice, label: phrase(family, option.key, choice) })),
    ...(option.span
      ? [{ value: NUMBER, label: phrase(family, option.key, stepping ? value : startingNumber()) }]
      : []),
  ]);

  function startingNumber(): number {
    return typeof usual === 'number' ? usual : option.span![0];
  }

  function toggled(chosen: string[], item: unknown): string[] {
    return (option.choices as string[]).filter((choice) => chosen.includes(choice) !== (choice === item));
  }
</script>

{#snippet stepper()}
  {const [least, most] = $derived(option.span!)}
  <Stepper label={name} value={value as number} {least} {most} {disabled} {onchange} />
{/snippet}

<div class={['field', { changed: !sameValue(value, usual) }]} data-option={option.key}>
  {#if typeof value === 'boolean'}
    <Toggle label={name} {help} checked={value} {disabled} {onchange} />
  {:else}
    <div class={['head', { disabled }]}>
      <p>{name}<span class="muted">{help}</span></p>
      {#if stepping && !option.choices.length}{@render stepper()}{/if}
    </div>
    {#if Array.isArray(value)}
      {const chosen = $derived(value)}
      <Stack row role="group" aria-label={name}>
        {#each choices as { value: item, label } (item)}
          {const on = $derived(chosen.includes(item as string))}
          <Button
            kind={on ? 'primary' : 'plain'}
            size="small"
            icon={on ? 'check' : 'plus'}
            aria-pressed={on}
            {disabled}
            onclick={() => onchange(toggled(chosen, item))}
          >
            {label}
          </Button>
        {/each}
      </Stack>
    {:else if option.choices.length}
      <Segmented
        label={name}
        options={choices}
        value={stepping ? NUMBER : value}
        {disabled}
        onchange={(choice) => onchange(choice === NUMBER ? startingNumber() : choice)}
      />
      {#if stepping}<div class="amount">{@render stepper()}</div>{/if}
    {/if}
  {/if}
  {#if idle}
    <p class="note muted"><Icon name="lock" /> {idle}</p>
  {:else if !sameValue(value, usual)}
    <button class="note restore" type="button" onclick={() => onchange(usual)}>
      <Icon name="undo" />
      {Array.isArray(usual)
        ? t('house.restore')
        : t('house.restore_to', { value: phrase(family, option.key, usual) })}
    </button>
  {/if}
</div>

<style>
  .field {
    padding: 0.6rem 0.9rem;
    border-top: 1px solid var(--line);
  }
  .changed {
    box-shadow: inset 3px 0 var(--gold);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }
  .head:not(:last-child) {
    margin-bottom: 0.45rem;
  }
  .head p {
    flex: 1 1 8rem;
  }
  .head span {
    display: block;
  }
  p {
    margin: 0;
  }
  .disabled p {
    opacity: 0.5;
  }
  .amount {
    display: flex;
    justify-content: flex-end;
    margin-top: 0.4rem;
  }
  .note {
    margin-top: 0.25rem;
  }
  .restore {
    min-height: 2rem;
    color: var(--accent);
    font-size: var(--small);
    text-align: start;
  }
</style>
