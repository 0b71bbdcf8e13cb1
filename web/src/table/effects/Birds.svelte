<!-- 扎鸟: the tiles are turned one by one in the middle, and from each a bird flies to its seat. -->
<script lang="ts">
  import type { Birds, Pointer, Settlement } from '../../generated/wire';
  import { listed, t } from '../../lib/i18n.svelte';
  import { tileName } from '../../lib/tiles/names';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { fit } from '../../lib/ui/fit';
  import type { SeatName } from '../../score/words';
  import { around, flowCentred, middle, TALL } from '../board/geometry';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
  import Turning from '../board/Turning.svelte';
  import { chirp } from '../sound';
  import Bird from './Bird.svelte';
  import { landings, multiplier, perches, ranksOf, repeatsKey } from './birds';
  import Perch from './Perch.svelte';

  interface Props {
    scene: Scene;
    settlement: Settlement;
    rules: Birds;
    /** How many tiles the wall had left for them. */
    wall: number;
    name: SeatName;
    tempo: number;
    ondone: () => void;
  }

  let { scene, settlement, rules, wall, name, tempo, ondone }: Props = $props();

  const [LAY_MS, TURN_MS, FLY_MS, REST_MS] = [600, 850, 1000, 1300];
  const { pointers } = $derived(settlement);
  const { between: well, sizes, text, seats, idleHint } = $derived(scene.plan);
  const repeats = $derived(repeatsKey(rules, wall));
  /** A large flock goes faster. */
  const pace = $derived(tempo * Math.min(1, Math.sqrt(3 / pointers.length)));

  /** The tiles are laid out, then each is turned and flies, and then all rest. */
  let step = $state(0);
  const turned = $derived(Math.min(pointers.length, Math.ceil(step / 2)));
  const flown = $derived(Math.floor(step / 2));
  const landed = $derived(Math.max(0, Math.ceil(step / 2) - 1));
  const resting = $derived(landed === pointers.length);

  $effect(() => {
    const wait = !step ? LAY_MS : resting ? REST_MS : step % 2 ? TURN_MS : FLY_MS;
    if (step % 2 && landed) chirp(!!pointers[landed - 1].hit);
    const timer = setTimeout(() => (resting ? ondone() : step++), wait * pace);
    return () => clearTimeout(timer);
  });

  /** The tiles are laid out a moment after the table is cleared, and the branches grow after that. */
  let built = $state(0);
  $effect(() => {
    if (built === 2) return;
    const timer = setTimeout(() => built++, 60 * pace);
    return () => clearTimeout(timer);
  });

  const centre = $derived(middle(well));
  const big = $derived(Math.min(sizes.stage * 1.1, (well.h - 8) / TALL));
  const spots = $derived.by(() => {
    const box = around(centre.x, centre.y, well.w - 10, well.h - 10);
    const singles = pointers.map(() => ({ count: 1 }));
    return flowCentred(singles, { box, side: 'bottom', width: big * 0.72, align: 0.5 });
  });
  let middleOfTable = $state<HTMLElement>();

  function news(bird: Pointer): string {
    const { tile, hit, owner } = bird;
    const seats = landings(bird, settlement, rules);
    const args = { tile: tileName(tile!), name: listed(seats.map(name)) };
    const words = t(
      `table.birds.${!seats.length ? 'nobody' : flown > landed ? 'flying' : hit ? 'hit' : 'miss'}`,
      args,
    );
    return owner == null ? words : `${t('score.birds_of', { name: name(owner) })} · ${words}`;
  }
</script>

<Place box={idleHint} layer="cover">
  <div class="news" data-birds={resting ? 'landed' : 'turning'}>
    <p class="pill" role="status" {@attach fit}>
      <b>{t('score.birds')}</b>
      <span>
        {flown ? news(pointers[flown - 1]) : t('table.birds.skip')}
        {#if repeats}<small>{t(repeats)}</small>{/if}
      </span>
    </p>
  </div>
</Place>
{#each built ? pointers : [] as bird, number (bird)}
  {const { x, y, width } = $derived(spots[number])}
  {const raised = $derived(number < turned && number >= flown)}
  <div
    class={['laid', { raised }]}
    data-bird={number < turned ? bird.tile : null}
    style:left="{centre.x}px"
    style:top="{centre.y}px"
    style:--tile-width="{big}px"
    style:--place={raised
      ? 'scale(1)'
      : `translate(${x - centre.x}px, ${y - centre.y}px) scale(${width / big})`}
  >
    {#if number < turned}
      <Turning tile={bird.tile} after={180 * pace} lit={number < landed && !!bird.hit} />
    {:else}
      <Tile tile={null} />
    {/if}
  </div>
{/each}
<Place box={around(centre.x, centre.y, big, big * TALL)} layer="cover">
  <div class="origin" bind:this={middleOfTable} style:--time="{FLY_MS * pace}ms">
    <!-- A bird that misses, or points at an empty side of the table, has nowhere to land. -->
    {#if flown > landed && !landings(pointers[landed], settlement, rules).length}<div class="away">
        <Bird flying />
      </div>{/if}
  </div>
</Place>
{#each built > 1 ? perches(settlement, rules, scene.sides.length) : [] as seat (seat)}
  <Perch
    {seat}
    {text}
    box={seats[scene.sides[seat]].front}
    ranks={ranksOf(seat, settlement, rules, scene.sides.length)}
    factor={multiplier(settlement, rules, seat, landed)}
    birds={pointers.slice(0, flown).filter((bird) => landings(bird, settlement, rules).includes(seat))}
    flying={flown > landed ? pointers[landed] : undefined}
    origin={() => middleOfTable!.getBoundingClientRect()}
    flightMs={FLY_MS * pace}
  />
{/each}

<style>
  .news {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.6em;
    max-height: 100%;
    padding-inline: 1em;
    box-shadow: 0 0 0 1px #e8c36a80;
    font-size: max(1em, 16px);
    line-height: 1.2;
  }
  b {
    flex: none;
    color: var(--gold);
    font: 700 1.4em/1.2 var(--brush);
  }
  small {
    display: block;
    color: var(--muted);
  }
  .laid {
    position: absolute;
    z-index: 2;
    pointer-events: none;
    display: flex;
    transform: translate(-50%, -50%) var(--place);
    transition: transform 0.2s ease-out;
    --appear-from: translate(-50%, -110%) var(--place);
    animation: appear 0.35s ease-out;
  }
  .raised {
    z-index: 3;
    filter: drop-shadow(0 0 0.6em #ffd873b0);
  }
  .origin {
    height: 100%;
  }
  .away {
    opacity: 0;
    animation: away var(--time) ease-in;
  }
  @keyframes away {
    from {
      opacity: 1;
      transform: scale(0.4);
    }
    to {
      opacity: 1;
      transform: translate(25vw, -70vh) rotate(-35deg);
    }
  }
</style>
