<!-- Everyone's total, with the deal, stakes, bars and turtles as they stand for the coming hand. -->
<script lang="ts">
  import { colourOf } from '../charts/layout';
  import Turtles from '../charts/Turtles.svelte';
  import type { BookSheet } from '../generated/wire';
  import { signed, t } from '../lib/i18n.svelte';
  import { columnsFor, sizeFor } from './columns';
  import { NO_RULES } from './draft';
  import Name from './Name.svelte';

  interface Props {
    sheet: BookSheet;
    /** No unsent row may have moved the deal and the seats. */
    sure: boolean;
    /** The totals are all there is to know. */
    final: boolean;
  }

  let { sheet, sure, final }: Props = $props();

  const { cover, table, totals, turtles } = $derived(sheet);
  const ruled = $derived(sheet.rulings[table.ruling].preset !== NO_RULES);
  let width = $state(0);
</script>

<ul
  class={['felt', { final }]}
  aria-label={t('book.totals')}
  style:--columns={columnsFor(totals.length)}
  style:--fit={sizeFor(totals, width, 1.7)}
  bind:clientWidth={width}
>
  {#each cover.people.keys() as person (person)}
    {const total = $derived(totals[person])}
    {const seated = $derived(table.chairs.includes(person))}
    <li class={{ out: sure && !seated }} data-person={person}>
      <span class="name" style:border-color={colourOf(person)}><Name names={cover.people} {person} /></span>
      <b class={{ gain: total > 0, loss: total < 0 }}>{signed(total)}</b>
      <span class="marks">
        {#if !final}<span class="open">{t('book.mark.so_far')}</span>{/if}
        {#if sure && ruled}
          {#if table.dealer === person}<span class="dealer">{t('book.mark.dealer')}</span>{/if}
          {#if !seated}
            <span>
              {t(
                table.rotation !== 'none' && table.waiting[0] === person ? 'book.mark.next' : 'book.mark.out',
              )}
            </span>
          {:else if table.stakes[person]}
            <span>{t('book.mark.stake', { stake: table.stakes[person] })}</span>
          {/if}
          {#if table.bars[person]}<span class="barred">{t('book.mark.barred')}</span>{/if}
        {/if}
        <em><Turtles count={turtles[person]} /></em>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding: 0.5rem 0 0.4rem;
    border-radius: var(--radius);
    box-shadow: 0 2px 8px #0003;
    text-align: center;
  }
  li {
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    padding-inline: 2px;
  }
  li + li {
    border-left: 1px solid #ffffff1f;
  }
  .out {
    opacity: 0.8;
  }
  .name {
    display: flex;
    align-items: center;
    margin-inline: 1px;
    padding-bottom: 2px;
    border-bottom: 3px solid;
    box-shadow: 0 1px #fff8;
    font-weight: 600;
  }
  ul:not(.final) b {
    font-weight: 400;
    opacity: 0.6;
  }
  b {
    display: block;
    font-size: var(--fit);
    font-variant-numeric: tabular-nums;
    line-height: 2.1rem;
  }
  .marks {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-height: 1.25rem;
    font-size: 0.8rem;
    line-height: 1.2rem;
  }
  .marks > span {
    padding-inline: 0.35em;
    border-radius: 0.6em;
    background: var(--sunken);
    white-space: nowrap;
  }
  em {
    font-size: 1.05rem;
    font-style: normal;
  }
  .marks > .dealer {
    background: var(--gold);
    color: var(--on-accent);
    font-weight: 700;
  }
  .marks > .open {
    background: var(--amber);
    color: #4d3505;
  }
  .marks > .barred {
    background: var(--red);
  }
</style>
