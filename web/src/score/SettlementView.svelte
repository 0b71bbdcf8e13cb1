<!-- All of a settlement: each winner's hand and patterns, the birds, then every payment as arithmetic. -->
<script lang="ts">
  import type { Score, Settlement } from '../generated/wire';
  import { dotted, signed, t } from '../lib/i18n.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import { gain } from './arithmetic';
  import Payments from './Payments.svelte';
  import Pointers from './Pointers.svelte';
  import ScoreCard from './ScoreCard.svelte';
  import { valueText, type SeatName } from './words';

  interface Props {
    settlement: Settlement;
    family: string;
    name: SeatName;
    width?: number;
  }

  let { settlement, family, name, width }: Props = $props();

  function how({ how, source, value }: Score): string {
    if (settlement.role !== 'win') return t(`terms.settlement.${settlement.kind}`);
    const giver = source !== null && t('score.given_by', { name: name(source) });
    return dotted(t(`terms.how.${how}`), giver, value && valueText(family, value));
  }
</script>

<div class="settlement">
  {#each settlement.scores as score (score.winner)}
    <section data-winner={score.winner}>
      <h3>
        <span class="name">{name(score.winner)}</span>
        <span class="muted">{how(score)}</span>
        {#if score.tiles.length > 1 && settlement.role === 'win'}<Tiles tiles={score.tiles} width={20} />{/if}
        <b class="gain">{signed(gain(settlement, score.winner))}</b>
      </h3>
      <ScoreCard {score} {family} {width} />
    </section>
  {:else}
    <h3>{t(`terms.settlement.${settlement.kind}`)}</h3>
  {/each}
  {#if settlement.pointers.length}<div class="pointers"><Pointers {settlement} {family} {name} /></div>{/if}
  <Payments transfers={settlement.transfers} scores={settlement.scores} {family} {name} />
</div>

<style>
  .settlement {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.5rem;
    margin: 0;
    font-size: 1.05rem;
  }
  .name {
    flex: none;
    max-width: 40%;
    overflow-wrap: anywhere;
  }
  .muted {
    flex: 1 1 0;
    font-weight: 400;
  }
  b {
    margin-left: auto;
    font-size: 1.35rem;
  }
  @media (max-width: 380px) {
    .muted {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
