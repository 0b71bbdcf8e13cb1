<!-- Who pays whom, each with its arithmetic. -->
<script lang="ts">
  import type { Score, Transfer } from '../generated/wire';
  import { listed, t } from '../lib/i18n.svelte';
  import { shared } from './arithmetic';
  import Arithmetic from './Arithmetic.svelte';
  import type { SeatName } from './words';

  interface Props {
    transfers: readonly Transfer[];
    family: string;
    name: SeatName;
    /** What is being paid for, if that is known. */
    scores?: readonly Score[];
  }

  let { transfers, family, name, scores = [] }: Props = $props();

  function onlyPattern(payee: number) {
    const score = scores.find(({ winner }) => winner === payee);
    return score?.value === 1 && score.patterns.length === 1 ? score.patterns[0] : undefined;
  }
</script>

<ul class="divided" aria-label={t('score.payments')}>
  {#each shared(transfers) as { payers, payee, amount, terms }, place (place)}
    <li>
      <span class="muted">
        {t(payers.length > 1 ? 'score.each_pays' : 'score.pays', {
          payer: listed(payers.map(name)),
          payee: name(payee),
        })}
      </span>
      <Arithmetic {terms} {amount} {family} only={onlyPattern(payee)} />
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 1rem;
    padding: 0.3rem 0;
  }
  .muted {
    overflow-wrap: anywhere;
  }
</style>
