<!-- How one payment is worked out, such as 清一色 6 × 3（中2鸟）+ 飘 2 = 20. Each term opens its rule. -->
<script lang="ts">
  import type { Pattern, Term } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { bracketed } from './arithmetic';
  import { manualLink, patternName } from './words';

  interface Props {
    terms: readonly Term[];
    amount: number;
    family: string;
    /** The hand's one big pattern, which then names its points. */
    only?: Pattern;
  }

  let { terms, amount, family, only }: Props = $props();
</script>

<span class="sum">
  {#each bracketed(terms) as { term, opens, closes }, place (place)}
    {const named = $derived(term.id === 'big_share' ? only : undefined)}
    {const label = $derived(
      named ? patternName(family, named) : t(`terms.term.${term.id}`, { count: term.count ?? term.value }),
    )}
    <span>
      {#if place > 0}{term.operation === '≤' ? '→' : term.operation}{/if}
      {'('.repeat(opens)}<a href={manualLink(family, (named ?? term).id)}>
        {t(term.operation === '×' ? 'score.factor' : 'score.addend', { label, value: term.value })}
      </a>{closes ? ')' : ''}
    </span>
  {/each}
  <span>= <b>{amount}</b></span>
</span>

<style>
  .sum {
    display: inline-flex;
    flex-wrap: wrap;
    column-gap: 0.3em;
    font-variant-numeric: tabular-nums;
  }
  a {
    color: inherit;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 0.25em;
  }
</style>
