<!-- What the tiles do not tell: who won and how, turned tiles, birds, tiles set down, and stakes. -->
<script lang="ts">
  import type { FormSpec } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { between } from '../lib/numbers';
  import { byTileOrder, tileName } from '../lib/tiles/names';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import { seatNames } from '../score/seats';
  import Choice from './Choice.svelte';
  import { copiesLeft, winningTile, withoutTile, withTile, type Hand } from './hand';
  import {
    besides,
    birdCount,
    birdsLeft,
    givers,
    lastTaken,
    seatsOf,
    wayOf,
    type Circumstances,
    type Problem,
  } from './problem';
  import TileList from './TileList.svelte';

  interface Props {
    problem: Problem;
    inputs: FormSpec;
    ontell: (change: Partial<Circumstances>) => void;
    onhand: (hand: Hand) => void;
  }

  let { problem, inputs, ontell, onhand }: Props = $props();

  const { hand, told } = $derived(problem);
  const seatName = $derived(seatNames(inputs.players));
  const winning = $derived(winningTile(hand));
  const way = $derived(wayOf(inputs, told.how));
  const left = (tile: string) => copiesLeft(hand, tile, besides(problem, inputs));
</script>

<section class="card" aria-label={t('calc.ask.title')}>
  {#if winning}
    <Choice
      label={t('calc.ask.how')}
      value={told.how}
      choices={inputs.ways.map(({ id }) => id)}
      name={(how) => t(`terms.how.${how}`)}
      onchange={(how) => ontell({ how })}
    />
    <Choice
      label={t('calc.ask.winning')}
      value={winning}
      choices={[...new Set(hand.tiles)].sort(byTileOrder)}
      name={tileName}
      onchange={(tile) => onhand(withTile(withoutTile(hand, tile), tile))}
    />
  {/if}
  <Choice
    label={t(winning ? 'calc.ask.winner' : 'calc.ask.seat')}
    value={told.winner}
    choices={seatsOf(inputs)}
    name={seatName}
    onchange={(winner) => ontell({ winner })}
  />
  {#if winning && way.given !== false}
    <Choice
      label={t('calc.ask.from')}
      value={told.from}
      choices={givers(inputs, way, told.winner)}
      name={(seat) => (seat === null ? t('calc.ask.nobody') : seatName(seat))}
      onchange={(from) => ontell({ from })}
    />
  {/if}
  {#if winning && way.tiles > 1}
    <div>
      <span class="muted">{t('calc.ask.turned')}</span>
      <TileList
        label={t('calc.ask.turned')}
        bind:tiles={() => told.turned, (turned) => ontell({ turned })}
        most={way.tiles - 1}
        kinds={inputs.kinds}
        {left}
      />
    </div>
  {/if}
  {#if winning && inputs.birds && way.last}
    <div>
      <span class="muted">{t('calc.ask.last_tile')}</span>
      <div><Tiles tiles={told.birds} width={32} /></div>
    </div>
  {:else if winning && inputs.birds}
    <div class={{ across: birdCount(inputs, hand) > 4 }}>
      <span class="muted">{t('calc.ask.birds')}</span>
      <TileList
        label={t('calc.ask.birds')}
        bind:tiles={() => told.birds, (birds) => ontell({ birds })}
        most={birdCount(inputs, hand)}
        kinds={inputs.kinds}
        left={(tile) => birdsLeft(problem, inputs, tile)}
        standIn={inputs.birds_repeat ? lastTaken(problem) : undefined}
      />
    </div>
  {/if}
  {#if inputs.aside}
    <Choice
      label={t('calc.ask.aside', { name: tileName(inputs.aside) })}
      value={told.aside}
      choices={between(0, Math.max(told.aside, told.aside + left(inputs.aside)))}
      onchange={(aside) => ontell({ aside })}
    />
  {/if}
  {#if winning && way.chain}
    <Choice
      label={t('calc.ask.chain')}
      value={told.chain}
      choices={between(1, way.chain)}
      onchange={(chain) => ontell({ chain })}
    />
  {/if}
  {#if told.stakes.length}
    <fieldset class="across">
      <legend class="muted">{t('calc.ask.stakes')}</legend>
      {#each told.stakes as stake, seat (seat)}
        <Choice
          label={seatName(seat)}
          value={stake}
          choices={inputs.stakes}
          onchange={(chosen) =>
            ontell({ stakes: told.stakes.map((old, at) => (at === seat ? chosen : old)) })}
        />
      {/each}
    </fieldset>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.75rem, 1fr));
    gap: 0.4rem 0.6rem;
  }
  .across {
    grid-column: 1 / -1;
  }
  fieldset {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    line-height: 1.2;
  }
  legend {
    padding: 0.3rem 0;
    font-weight: 600;
  }
</style>
