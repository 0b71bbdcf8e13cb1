<!-- The settlement of a hand that has ended: one sheet for all winners, which never closes by itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { listed, t } from '../lib/i18n.svelte';
  import Meld from '../lib/tiles/Meld.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import SettlementView from '../score/SettlementView.svelte';
  import type { Person } from './board/SeatLabel.svelte';
  import { paid } from './narration';
  import { concealed, winOf, type Position } from './position';
  import Standings from './Standings.svelte';

  interface Props {
    position: Position;
    family: string;
    /** By seat, and then those who turn outside birds. */
    people: Person[];
    /** The seat of whoever is looking, if they have one. */
    viewer: number | null;
    /** Whether another hand follows, so that its dealer is worth naming. */
    goesOn?: boolean;
    onclose: () => void;
    footer?: Snippet;
    portrait?: Snippet<[seat: number]>;
  }

  let { position, family, people, viewer, goesOn = true, onclose, footer, portrait }: Props = $props();

  const low = new MediaQuery('(max-height: 420px)');
  const name = (seat: number) => people[seat].name;
  const { settlements, ended, lastTile } = $derived(position);
  const win = $derived(winOf(position));
  const title = $derived.by(() => {
    const winners = ended?.winners ?? [];
    if (winners.length > 1) return t('table.result.several', { names: listed(winners.map(name)) });
    if (!winners.length) return t('table.result.drawn');
    return winners[0] === viewer ? t('table.result.you') : t('table.result.one', { name: name(winners[0]) });
  });
</script>

<Sheet {title} {onclose} {footer} band={win ? 'red' : 'green'} wide enter>
  <div class="result" data-result>
    <div>
      {#if win}
        <SettlementView settlement={win} {family} {name} width={low.current ? 28 : 40} />
      {:else}
        <p class="why" data-drawn>
          {#if lastTile && lastTile !== 'offered'}
            {t('table.result.seabed_taken', { name: name(lastTile.seat) })}
            <Tiles tiles={[lastTile.tile]} width={30} />
          {:else}
            {t(lastTile ? 'table.result.seabed_left' : 'table.result.wall_out')}
          {/if}
        </p>
        {#each position.players as player, seat (seat)}
          <h3>{name(seat)}</h3>
          <div class="hand">
            <Tiles tiles={concealed(player).map(({ tile }) => tile)} width={22} />
            {#each player.melds as { meld }, place (place)}<Meld {meld} width={22} />{/each}
          </div>
        {/each}
      {/if}
      {#each settlements.filter((settlement) => settlement !== win) as settlement, place (place)}
        <details>
          <summary>{paid(settlement, family, name)}</summary>
          <SettlementView {settlement} {family} {name} />
        </details>
      {/each}
    </div>
    <div class="card">
      <Standings {people} {settlements} {viewer} {portrait} />
      {#if ended && goesOn}<p class="muted">
          {t('table.result.next_dealer', { name: name(ended.next_dealer) })}
        </p>{/if}
    </div>
  </div>
</Sheet>

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.6rem 1rem;
  }
  @media (min-width: 720px) {
    .result {
      grid-template-columns: minmax(0, 1fr) 14rem;
    }
  }
  /* The hands lie on felt, as they did on the table. */
  .result :global(.hand) {
    --muted: #dcefe4;
    --red: #ffd873;
    justify-content: center;
    margin-top: 0.2rem;
    padding-block: 12px 9px;
    /* Unlike padding, it is left out of the width that the hand fills. */
    border-inline: 5px solid transparent;
    border-radius: 10px;
    background: radial-gradient(ellipse at 45% 30%, #27926c, #12583f) border-box;
    box-shadow:
      0 0 0 1px #d9b45a,
      0 0 0 4px #6d3619;
  }
  .result :global([data-winner] > h3) {
    margin-bottom: 0.4rem;
  }
  /* A phone on its side has width to spare and no height, so the birds go beside the patterns. */
  @media (max-height: 420px) {
    .result :global(.settlement) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.2rem 0.9rem;
    }
    .result :global([data-winner]) {
      display: contents;
    }
    .result :global(.settlement > :not(.pointers)),
    .result :global([data-winner] > :not(ul)) {
      width: 100%;
    }
    .result :global([data-winner] > h3) {
      margin-bottom: 0;
    }
    .result :global([data-winner] > ul) {
      margin-block: 0.3rem 0;
    }
  }
  .card {
    padding: 0.4rem;
  }
  p {
    margin: 0.3rem 0.45rem 0;
  }
  .why {
    margin: 0;
  }
  h3 {
    margin: 0.3rem 0 0.15rem;
    font-size: var(--small);
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
  }
  details {
    margin-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 0.45rem 0;
    font-size: var(--small);
  }
</style>
