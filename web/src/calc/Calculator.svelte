<!-- The calculator: it starts from an address, and keeps the address in step with what is entered. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import LinkSheet from '../host/LinkSheet.svelte';
  import { HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import { rewrite } from '../lib/router.svelte';
  import { latest } from '../lib/latest.svelte';
  import { recall, remember } from '../lib/storage';
  import { faultText } from '../lib/transport/fault-text';
  import Fault from '../lib/ui/Fault.svelte';
  import { presetRules } from '../rules/ruleset';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { linkTermsTo } from '../score/links';
  import { calculatorAddress, problemAt } from './address';
  import { fetchFormSpec, fetchLink, type Typed } from './api';
  import { NO_HAND } from './hand';
  import HandEntry from './HandEntry.svelte';
  import Outcome from './Outcome.svelte';
  import { besides, fitted, NEW_HAND, requestOf, type Circumstances } from './problem';

  interface Props {
    query: URLSearchParams;
    sharing: boolean;
  }

  let { query, sharing = $bindable() }: Props = $props();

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
    asked.value && { rules: asked.value.rules, hand, told: fitted(entered, asked.value.inputs, hand) },
  );

  async function open() {
    try {
      if (String(query)) ({ rules, hand, told: entered } = await problemAt(query));
      [opened, fault] = [true, undefined];
    } catch (error) {
      // A link that merely could not be checked must stay in the address bar.
      [opened, fault] = [error instanceof HttpError && error.status === 400, error];
    }
  }

  function startHand(typed: Typed) {
    const before = entered;
    // Only a kong turns several tiles.
    const ways = asked.value?.inputs.ways.filter(({ tiles }) => tiles > typed.turned.length) ?? [];
    const how = (ways.find(({ id }) => id === typed.how) ?? ways[0] ?? { id: typed.how }).id;
    [entered, fault] = [{ ...entered, ...NEW_HAND, ...typed, how }, undefined];
    return () => (entered = before);
  }

  linkTermsTo(() => rules);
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
      onnew={startHand}
    >
      {#if problem && asked.value}
        <Outcome
          {problem}
          inputs={asked.value.inputs}
          busy={asked.pending}
          ontell={(change) => (entered = { ...problem.told, birds: entered.birds, ...change })}
          onhand={(next) => (hand = next)}
          onrules={(next) => (rules = next)}
        />
      {/if}
    </HandEntry>
  </div>
  {#if sharing && problem}
    <LinkSheet
      title={t('calc.share.title')}
      help={t('calc.share.help')}
      ask={() => fetchLink(calculatorAddress(requestOf(problem), problem.told.dice))}
      onclose={() => (sharing = false)}
    />
  {/if}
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
  }
</style>
