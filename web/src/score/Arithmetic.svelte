<!-- How one payment is worked out, such as 清一色 6 × 3（中2鸟）+ 飘 2 = 20. Each term opens its rule. -->
<script lang="ts">
  import type { Pattern, Term } from '../generated/wire';
  import { has, t } from '../lib/i18n.svelte';
  import { bracketed } from './arithmetic';
  import { termLinks } from './links';
  import { patternName } from './words';

  interface Props {
    terms: readonly Term[];
    amount: number;
    family: string;
    /** The hand's one big pattern, which then names its points. */
    only?: Pattern;
  }

  let { terms, amount, family, only }: Props = $props();

  const link = termLinks();
  /** A term may have a wording of its own, as a unit does. */
  function wording({ id, operation, count }: Term): string {
    if (has(`score.written.${id}`)) return `score.written.${id}`;
    return operation === '×' || count != null ? 'score.factor' : 'score.addend';
  }
</script>

<span class={['sum', { plain: terms.length === 1 }]}>
  {#each bracketed(terms) as { term, opens, closes }, place (place)}
    {const named = $derived(term.id === 'big_share' ? only : undefined)}
    {const label = $derived(
      named ? patternName(family, named) : t(`terms.term.${term.id}`, { count: term.count ?? term.value }),
    )}
    <span>
      {#if place > 0}{term.operation === '≤' ? '→' : term.operation}{/if}
      {'('.repeat(opens)}<a href={link(family, (named ?? term).id)}>
        {t(wording(term), { label, value: term.value })}
      </a>{closes ? ')' : ''}
    </span>
  {/each}
  {#if terms.length > 1}<span>= <b>{amount}</b></span>{/if}
</span>

<style>
  .sum {
    display: inline-flex;
    flex-wrap: wrap;
    column-gap: 0.3em;
    font-variant-numeric: tabular-nums;
  }
  .plain {
    font-weight: 700;
  }
  a {
    color: inherit;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 0.25em;
  }
</style>
