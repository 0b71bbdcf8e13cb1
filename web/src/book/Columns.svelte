<!-- A number for each person, in the columns of the scoreboard. -->
<script lang="ts">
  import { signed, t } from '../lib/i18n.svelte';
  import { columnsFor, MOST_COLUMNS, sizeFor } from './columns';
  import Name from './Name.svelte';

  interface Props {
    names: string[];
    points: number[];
    /** Show the names, as there is no scoreboard above. */
    labelled?: boolean;
    dealer?: number;
  }

  let { names, points, labelled = false, dealer }: Props = $props();
  /** The dealer's badge hangs beside a number that stays centred, so it takes its width twice. */
  const BADGE_EMS = 1.6;
  let width = $state(0);
</script>

<span
  class="columns"
  bind:clientWidth={width}
  style:font-size={sizeFor(points, width, 1.15, dealer === undefined ? undefined : BADGE_EMS)}
  style:--columns={columnsFor(names.length)}
>
  {#each points as amount, person (person)}
    <span class={{ gain: amount > 0, loss: amount < 0, nothing: !amount }}>
      {#if labelled || names.length > MOST_COLUMNS}
        <small><Name {names} {person} /></small>
      {:else}
        <small class="visually-hidden">{names[person]}</small>
      {/if}
      <span class="amount">
        {signed(amount)}{#if person === dealer}<i title={t('book.mark.dealer')}>
            {t('book.row.dealer')}
          </i>{/if}
      </span>
    </span>
  {/each}
</span>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-items: end;
    width: 100%;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  i {
    position: absolute;
    top: 0.1em;
    left: calc(100% + 2px);
    width: 1.3em;
    border-radius: 50%;
    background: #f8e2a4;
    color: #4d3505;
    font-size: 0.6em;
    font-style: normal;
    font-weight: 600;
    line-height: 1.3;
  }
  .columns > span,
  .amount {
    position: relative;
  }
  .nothing {
    color: var(--muted);
    font-weight: 400;
  }
  small {
    display: block;
    padding-inline: 2px;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 400;
  }
</style>
