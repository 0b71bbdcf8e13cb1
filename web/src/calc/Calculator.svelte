<!-- The calculator: it starts from an address, and keeps the address in step with what is entered. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { HttpError } from '../lib/http';
  import { t } from '../lib/i18n.svelte';
  import { rewrite } from '../lib/router.svelte';
  import { latest } from '../lib/latest.svelte';
  import { recall, remember } from '../lib/storage';
  import { presetRules } from '../rules/ruleset';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { calculatorAddress, problemAt, rulesAt } from './address';
  import { faultText, fetchFormSpec } from './api';
  import Fault from './Fault.svelte';
  import { NO_HAND } from './hand';
  import HandEntry from './HandEntry.svelte';
  import Outcome from './Outcome.svelte';
  import { besides, fitted, NEW_HAND, requestOf, type Circumstances } from './problem';

  let { query }: { query: URLSearchParams } = $props();

  const LAST_RULES = 'calculator-rules';
  let rules = $state.raw(recall(LAST_RULES, presetRules()));
  let hand = $state.raw(NO_HAND);
  let entered = $state.raw<Circumstances>({ ...NEW_HAND, winner: 1, stakes: [] });
  let opened = $state(false);
  let fault = $state.raw<unknown>();

  // The rules come with their inputs, so that a question never mixes new rules with the old rules' inputs.
  const asked = latest(() => {
    const wanted = rules;
    return opened ? fetchFormSpec(wanted).then((inputs) => ({ rules: wanted, inputs })) : undefined;
  });
  const problem = $derived(
    asked.value && { rules: asked.value.rules, hand, told: fitted(entered, asked.value.inputs) },
  );

  async function open() {
    try {
      if (String(query)) {
        const linked = rulesAt(query);
        await fetchFormSpec(linked);
        rules = linked;
        ({ hand, told: entered } = await problemAt(query, rules));
      }
      [opened, fault] = [true, undefined];
    } catch (error) {
      // A link that merely could not be checked must stay in the address bar.
      [opened, fault] = [error instanceof HttpError && error.status === 400, error];
    }
  }

  onMount(() => void open());

  $effect(() => {
    if (!problem || !location.hash.startsWith('#/calc')) return;
    rewrite(calculatorAddress(requestOf(problem), problem.told.dice));
  });
</script>

{#if opened}
  <div class="calculator">
    <RulesPicker bind:value={rules} onchange={(chosen) => remember(LAST_RULES, chosen)} />
    {#if fault && hand === NO_HAND}
      <p role="alert">{t('calc.bad_link', { fault: faultText(fault) })}</p>
    {/if}
    <HandEntry
      bind:hand
      {rules}
      besides={problem && asked.value && besides(problem, asked.value.inputs)}
      onclear={() => ([entered, fault] = [{ ...entered, ...NEW_HAND }, undefined])}
    >
      {#if problem && asked.value}
        <Outcome
          {problem}
          inputs={asked.value.inputs}
          ontell={(change) => (entered = { ...problem.told, ...change })}
          onhand={(next) => (hand = next)}
          onrules={(next) => (rules = next)}
        />
      {/if}
    </HandEntry>
  </div>
{:else if fault}
  <Fault error={fault} retry={open} />
{/if}

<style>
  /* It fills the screen from the start, so that the keypad stays put while answers come and go. */
  .calculator {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: calc(100vh - 3.75rem);
    min-height: calc(100dvh - 3.75rem);
    margin-bottom: -1.5rem;
  }
  p {
    margin: 0;
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
