<script lang="ts">
  import type { NamePayments, RuleFacts } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Tiles from '../../lib/tiles/Tiles.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import { seatNames } from '../../score/seats';
  import SettlementView from '../../score/SettlementView.svelte';
  import { patternNames, valueText } from '../../score/words';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import Working from './Working.svelte';

  let { exercise, frame, facts }: { exercise: NamePayments; frame: Frame; facts: RuleFacts } = $props();

  const { claim, birds, stakes, options, payments, settlement } = $derived(exercise);
  const { family } = $derived(facts);
  const name = $derived(seatNames(facts.players));
  const [score] = $derived(settlement.scores);
  const payers = $derived([...payments.keys()].filter((seat) => seat !== claim.winner));
  const amounts = $derived(options.map((value) => ({ value, label: String(value) })));

  let said = $state<Record<number, number>>({});
  let checked = $state(false);
  const slips = $derived(payers.filter((seat) => said[seat] + payments[seat] !== 0));
  const stakeOf = (seat: number) =>
    stakes[seat] ? ` · ${t('learn.pays.stake', { points: stakes[seat] })}` : '';
</script>

<Desk {frame} right={checked ? !slips.length : null}>
  {#if checked}
    <Working>
      {#each slips as seat (seat)}
        <p data-slip>
          {t('learn.pays.slip', { name: name(seat), amount: 0 - payments[seat], said: said[seat] })}
        </p>
      {/each}
      <SettlementView {settlement} {family} {name} />
    </Working>
  {:else}
    <Working title={t('learn.pays.winner', { name: name(claim.winner) }) + stakeOf(claim.winner)}>
      <p>
        {t(`terms.how.${claim.how}`)} · {patternNames(family, score)}
        {#if score.value}· <b>{valueText(family, score.value)}</b>{/if}
        {#if birds?.length}<span class="birds">· {t('score.birds')} <Tiles tiles={birds} width={26} /></span>
        {:else if birds}· {t('learn.pays.no_birds')}{/if}
      </p>
      {#each payers as seat (seat)}
        <div data-payer={seat}>
          <span class="muted">
            {t(seat === claim.source ? 'learn.pays.giver' : 'learn.pays.payer', {
              name: name(seat),
            })}{stakeOf(seat)}
          </span>
          <Segmented
            label={name(seat)}
            options={amounts}
            value={said[seat]}
            onchange={(amount) => (said[seat] = amount)}
          />
        </div>
      {/each}
    </Working>
  {/if}
  {#snippet answers()}
    <Button
      kind="primary"
      size="big"
      data-check
      disabled={payers.some((seat) => said[seat] === undefined)}
      onclick={() => (checked = true)}
    >
      {t('learn.check')}
    </Button>
  {/snippet}
</Desk>

<style>
  .birds {
    display: inline-block;
  }
  div {
    display: grid;
  }
  [data-slip] {
    color: var(--danger);
  }
</style>
