<!-- What each person has gained in this hand, and in all. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Turtles from '../charts/Turtles.svelte';
  import type { Settlement } from '../generated/wire';
  import { signed, t } from '../lib/i18n.svelte';
  import type { Person } from './board/SeatLabel.svelte';
  import { pointsOf } from './position';

  interface Props {
    /** By seat, and then those who turn outside birds. */
    people: Person[];
    settlements: Settlement[];
    viewer: number | null;
    portrait?: Snippet<[seat: number]>;
  }

  let { people, settlements, viewer, portrait }: Props = $props();
  const gains = $derived(people.map((_, seat) => pointsOf(settlements, seat)));
</script>

<table data-standings>
  <thead>
    <tr>
      <td></td>
      <th scope="col">{t('table.this_hand')}</th>
      <th scope="col">{t('table.total')}</th>
    </tr>
  </thead>
  <tbody>
    {#each people as person, seat (seat)}
      <tr class={{ own: seat === viewer }}>
        <th scope="row">
          <div>
            {#if portrait}<span class="portrait">{@render portrait(seat)}</span>{/if}
            <bdi class="name ellipsis">{person.name}</bdi>
            {#if seat === 0}<span class="muted">{t('terms.term.dealer')}</span>{/if}
            <Turtles count={person.turtles ?? 0} />
          </div>
        </th>
        <td class={{ gain: gains[seat] > 0, loss: gains[seat] < 0 }}>{signed(gains[seat])}</td>
        <td>{signed(person.total)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }
  th,
  td {
    padding: 0.2rem 0.45rem;
    font-weight: 600;
    text-align: end;
  }
  thead th {
    width: 3.6rem;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 400;
    white-space: nowrap;
  }
  tbody th {
    border-radius: 0.5rem 0 0 0.5rem;
    font-weight: 400;
    text-align: start;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.3em;
    white-space: nowrap;
  }
  .portrait {
    --avatar: 24px;
  }
  .portrait + .name {
    max-width: calc(100% - 24px - 0.3em);
  }
  td:last-child {
    border-radius: 0 0.5rem 0.5rem 0;
  }
  .own > * {
    background: var(--sunken);
  }
</style>
