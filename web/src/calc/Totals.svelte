<!-- What each seat gains or loses: the line that a table wants first. -->
<script lang="ts">
  import type { FormSpec } from '../generated/wire';
  import { dotted, signed, t } from '../lib/i18n.svelte';
  import { tileName } from '../lib/tiles/names';
  import { seatNames } from '../score/seats';
  import { birdCount, surplusBird, type Problem } from './problem';

  let { payments, problem, inputs }: { payments: readonly number[]; problem: Problem; inputs: FormSpec } =
    $props();

  const { told } = $derived(problem);
  const seatName = $derived(seatNames(payments.length));
  const surplus = $derived(surplusBird(problem, inputs));
  // The form may be out of sight, and some of it stays from the hand before.
  const assumed = $derived([
    t(`terms.how.${told.how}`),
    told.from !== null && t('calc.answer.from', { name: seatName(told.from) }),
    told.chain > 1 && t('calc.answer.chain', { count: told.chain }),
    told.aside && `${tileName(inputs.aside!)} × ${told.aside}`,
    told.stakes.some(Boolean) && t('calc.answer.stakes', { stakes: told.stakes.join('/') }),
  ]);
</script>

<section class="card" aria-label={t('calc.answer.totals')}>
  <dl>
    {#each payments as points, seat (seat)}
      <dt class="muted">{seatName(seat)}</dt>
      <dd class={{ gain: points > 0, loss: points < 0 }}>{signed(points)}</dd>
    {/each}
  </dl>
  <p class="muted">{dotted(...assumed)}</p>
  {#if surplus}
    <p class="open">{t('calc.answer.surplus_bird', { name: tileName(surplus) })}</p>
  {:else if told.birds.length < birdCount(inputs, problem.hand)}
    <p class="open">{t('calc.answer.no_birds')}</p>
  {/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-rows: auto auto;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    column-gap: 0.25rem;
    line-height: 1.2;
    text-align: center;
  }
  dd {
    font-size: min(1.6rem, 7.5vw);
    font-weight: 700;
  }
  p {
    margin: 0.2rem 0 0;
    text-align: center;
  }
  .open {
    color: var(--danger);
    font-size: var(--small);
  }
</style>
