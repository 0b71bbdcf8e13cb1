<!-- Who pays whom for the newest row, large enough to read across a table. -->
<script lang="ts">
  import type { BookRow } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Name from './Name.svelte';
  import { paymentsOf } from './payments';

  let { row, names }: { row: BookRow; names: string[] } = $props();

  const payments = $derived(paymentsOf(row));
</script>

{#if payments.length}
  <ul class="card" aria-label={t('book.paid.title')}>
    {#each payments as { payer, payee, points } (`${payer} ${payee}`)}
      <li aria-label={t('book.paid.line', { payer: names[payer], payee: names[payee], points })}>
        <Name {names} person={payer} /><i>→</i><Name {names} person={payee} /><b>{points}</b>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.5rem;
    margin-bottom: 0.6rem;
    padding: 0.3rem 0.9rem 0.3rem 0.5rem;
    font-size: min(1.9rem, 8vmin);
    font-weight: 700;
    text-align: center;
  }
  li {
    display: contents;
  }
  i {
    color: var(--muted);
    font-size: 0.8em;
    font-style: normal;
  }
  b {
    color: var(--gain);
    font-size: 1.5em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: end;
  }
</style>
