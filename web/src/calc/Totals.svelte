<!-- What each seat gains or loses: the line that a table wants first. -->
<script lang="ts">
  import { signed, t } from '../lib/i18n.svelte';
  import { seatNames } from './words';

  let { payments, note }: { payments: readonly number[]; note: string } = $props();
</script>

<section class="card" aria-label={t('calc.answer.totals')}>
  <dl>
    {#each payments as points, seat (seat)}
      <dt class="muted">{seatNames(payments.length)(seat)}</dt>
      <dd class={{ gain: points > 0, loss: points < 0 }}>{signed(points)}</dd>
    {/each}
  </dl>
  {#if note}<p class="muted">{note}</p>{/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-rows: auto auto;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    align-items: end;
    column-gap: 0.25rem;
    margin: 0;
    line-height: 1.2;
    text-align: center;
  }
  dd {
    margin: 0;
    font-size: 1.6rem;
    font-weight: 700;
  }
  p {
    margin: 0.2rem 0 0;
    text-align: center;
  }
</style>
