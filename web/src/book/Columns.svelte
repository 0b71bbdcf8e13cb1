<!-- A number for each person, in the columns of the scoreboard. -->
<script lang="ts">
  import { signed } from '../lib/i18n.svelte';
  import { columnsFor, MOST_COLUMNS } from './words';

  interface Props {
    names: string[];
    points: number[];
    /** Show the names, as there is no scoreboard above. */
    labelled?: boolean;
  }

  let { names, points, labelled = false }: Props = $props();
</script>

<span class="columns" style:--columns={columnsFor(names.length)}>
  {#each points as amount, person (person)}
    <span class={{ gain: amount > 0, loss: amount < 0, nothing: !amount }}>
      <small class={{ 'visually-hidden': !labelled && names.length <= MOST_COLUMNS }}>{names[person]}</small>
      {signed(amount)}
    </span>
  {/each}
</span>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    width: 100%;
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  .columns > span {
    position: relative;
  }
  .nothing {
    color: var(--muted);
    font-weight: 400;
  }
  small {
    display: block;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
