<!-- What the hand comes to: its waits at thirteen tiles, its score at fourteen, and any opening wins. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { FormSpec } from '../generated/wire';
  import { request } from '../lib/transport';
  import { signed, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import type { RuleSet } from '../rules/ruleset';
  import { seatNames } from '../score/seats';
  import SettlementView from '../score/SettlementView.svelte';
  import { patternNames } from '../score/words';
  import Choice from './Choice.svelte';
  import CircumstancesForm from './CircumstancesForm.svelte';
  import { FULL, size, withTile, type Hand } from './hand';
  import NoWin from './NoWin.svelte';
  import { openingOf, requestOf, type Circumstances, type Problem } from './problem';
  import Totals from './Totals.svelte';
  import Waits from './Waits.svelte';

  interface Props {
    problem: Problem;
    inputs: FormSpec;
    /** The problem is about to change. */
    busy: boolean;
    ontell: (change: Partial<Circumstances>) => void;
    onhand: (hand: Hand) => void;
    onrules: (rules: RuleSet) => void;
  }

  let { problem, inputs, busy, ontell, onhand, onrules }: Props = $props();

  const FACES = [0, 1, 2, 3, 4, 5, 6];
  const missing = $derived(FULL - size(problem.hand));
  const seatName = $derived(seatNames(inputs.players));
  const { family } = $derived(inputs);
  const { dice } = $derived(problem.told);

  const asked = () => ({ body: requestOf(problem) });
  const score = latest(() => (missing === 0 ? request('POST /api/score', asked()) : undefined));
  const waits = latest(() => (missing === 1 ? request('POST /api/waits', asked()) : undefined));
  const opening = latest(() => {
    const body = openingOf(problem, inputs);
    return body ? request('POST /api/opening', { body }) : undefined;
  });
  const main = $derived(missing ? waits : score);
  const working = $derived(busy || main.pending || opening.pending);

  // On a small screen the keypad may lie over a new hand's answer. It stays put while the page moves beneath it.
  let answer = $state<HTMLElement>();
  let revealed: Hand | undefined;
  $effect(() => {
    if (working || !answer || revealed === untrack(() => problem.hand)) return;
    revealed = untrack(() => problem.hand);
    answer.scrollIntoView({ block: 'nearest' });
  });
</script>

{#if missing > 1}
  <p class="muted hint">{t('calc.answer.more')}<br />{t('calc.entry.hint.tile')}</p>
{:else}
  <div class="cards" aria-busy={working}>
    {#if working}<p class="working" aria-hidden="true">{t('calc.answer.working')}</p>{/if}
    <div class="cards answer" aria-live="polite" bind:this={answer}>
      {#if opening.value?.settlement}
        {const [shown] = $derived(opening.value.settlement.scores)}
        <p class="opening">
          {t('calc.answer.opening_line', { patterns: patternNames(family, shown) })}
          <b class="gain">{signed(opening.value.payments[shown.winner])}</b>
        </p>
      {/if}
      {#if main.error}
        <section class="card"><Fault error={main.error} retry={main.retry} /></section>
      {:else if waits.value}
        <Waits answer={waits.value} {inputs} onpick={(tile) => onhand(withTile(problem.hand, tile))} />
      {:else if score.value?.payments}
        <Totals payments={score.value.payments} {problem} {inputs} />
      {:else if score.value?.refusal}
        <NoWin
          refusal={score.value.refusal}
          remedy={score.value.remedy}
          rules={problem.rules}
          {family}
          {onrules}
        />
      {/if}
    </div>
    {#if !missing}<CircumstancesForm {problem} {inputs} {ontell} {onhand} />{/if}
    {#if score.value?.settlement}
      <section class="card answer" aria-label={t('calc.answer.itemised')}>
        <SettlementView settlement={score.value.settlement} {family} name={seatName} />
      </section>
    {/if}
    {#if opening.value?.settlement}
      <section class="card answer" aria-label={t('terms.settlement.opening')}>
        <h2 class="muted">{t('calc.answer.opening')}</h2>
        <SettlementView settlement={opening.value.settlement} {family} name={seatName} />
        <div class="dice">
          {#each dice as face, place (place)}
            <Choice
              label={t('calc.ask.die', { number: place + 1 })}
              value={face}
              choices={FACES}
              name={(choice) => String(choice || t('calc.ask.no_die'))}
              onchange={(thrown) => ontell({ dice: dice.map((old, at) => (at === place ? thrown : old)) })}
            />
          {/each}
        </div>
      </section>
    {/if}
    {#if missing}<CircumstancesForm {problem} {inputs} {ontell} {onhand} />{/if}
  </div>
{/if}

<style>
  .hint {
    margin: 0.25rem 0.5rem;
    text-align: center;
  }
  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  [aria-busy] {
    position: relative;
    padding-bottom: 0.5rem;
  }
  .cards :global(.card) {
    padding: 0.75rem;
  }
  .answer {
    scroll-margin: 3.5rem 0 var(--covered, 0);
  }
  /* An answer that is about to be replaced cannot be read, but only if the next one is slow to come. */
  [aria-busy='true'] .answer {
    opacity: 0.4;
    filter: blur(0.4rem);
    transition:
      opacity 0s 0.4s,
      filter 0s 0.4s;
  }
  .working {
    position: absolute;
    inset: 1.2rem 0 auto;
    z-index: 1;
    margin: 0;
    text-align: center;
    animation: unseen 0s 0.4s backwards;
  }
  @keyframes unseen {
    from,
    to {
      visibility: hidden;
    }
  }
  .opening {
    margin: 0;
    padding: 0.2rem 0.75rem;
    border-radius: var(--radius);
    background: #f2c55c66;
  }
  h2 {
    margin: 0 0 0.4rem;
    font-weight: 400;
  }
  .dice {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
