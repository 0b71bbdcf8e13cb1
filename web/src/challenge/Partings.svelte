<!-- Oneself beside one other player, hand by hand: the tiles held when the two first chose differently. -->
<script lang="ts">
  import MoveName from '../coach/MoveName.svelte';
  import { filled } from '../coach/words';
  import Words from '../coach/Words.svelte';
  import type { AttemptComparison, AttemptState, View } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Meld from '../lib/tiles/Meld.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import Points from '../lib/ui/Points.svelte';

  let { own, other, open }: { own: AttemptState; other: AttemptComparison; open: boolean } = $props();

  const TILE_WIDTH = 23;

  function moment({ seat, discards = [], live }: View) {
    const turn = [String(discards.filter((thrown) => thrown.seat === seat).length + 1)];
    const tiles = live?.tiles ?? [];
    return filled(tiles.length ? 'challenge.parted_on' : 'challenge.parted', { turn, tiles: [tiles] });
  }
</script>

<details class="card" {open} data-partings>
  <summary>{t('challenge.against', { name: other.name })}</summary>
  {#each other.partings as parting, hand (hand)}
    <section>
      <p>
        <b>{t('challenge.state.playing', { number: hand + 1 })}</b>
        {#if parting}<Words pieces={moment(parting.view)} />{:else}{t('challenge.alike')}{/if}
      </p>
      {#if parting}
        {const { view } = $derived(parting)}
        <div class="held">
          <Tiles tiles={view.hand} width={TILE_WIDTH} wild={own.hand.facts.wild} />
          {#each view.players[view.seat!].melds as meld, place (place)}<Meld
              {meld}
              width={TILE_WIDTH}
            />{/each}
        </div>
        <div class="choices">
          <span>{t('terms.relative.0')}</span>
          <MoveName action={parting.own} />
          <Points points={own.points[hand]} />
          <span>{other.name}</span>
          <MoveName action={parting.other} />
          <Points points={other.points[hand]} />
        </div>
      {/if}
    </section>
  {/each}
</details>

<style>
  details {
    padding: 0 0.75rem;
  }
  summary {
    padding-block: 0.7rem;
    font-weight: 600;
  }
  section {
    display: grid;
    gap: 0.4rem;
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
  }
  p {
    margin: 0;
  }
  p > b {
    margin-right: 0.3em;
  }
  .held {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .choices {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2rem 0.75rem;
  }
  .choices > :global(b) {
    text-align: end;
  }
</style>
