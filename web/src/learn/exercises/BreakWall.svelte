<!-- The wall from the dealer's chair. The dice pick a side, which is then shown as its owner sees it. -->
<script lang="ts">
  import type { BreakWall } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Die from '../../lib/tiles/Die.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { guard } from '../../lib/ui/guard';
  import { relativeName } from '../../score/seats';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import { prose } from '../words';

  let { exercise, frame }: { exercise: BreakWall; frame: Frame } = $props();

  const { dice, stacks, seat, stack } = $derived(exercise);
  const sum = $derived(dice[0] + dice[1]);
  const name = (side: number) => relativeName(stacks.length, 0, side);
  let sideFound = $state(false);
  let done = $state(false);
  let missed = $state(false);
  let room = $state(0);
  const width = $derived(Math.max(1, Math.min(40, Math.floor(room / stacks[seat]) - 1)));

  function tapSide(side: number) {
    [sideFound, missed] = [side === seat, side !== seat];
  }

  function tapStack(tapped: number) {
    [done, missed] = [tapped === stack, tapped !== stack];
  }
</script>

{#snippet thrown()}<div class="dice">
    {#each dice as face, place (place)}<Die {face} size={34} />{/each}
  </div>{/snippet}

<Desk
  {frame}
  right={done || null}
  ask={sideFound ? prose('learn.wall.stack', { sum }) : undefined}
  note={missed ? t(sideFound ? 'learn.wall.count_stacks' : 'learn.wall.count_sides', { sum }) : ''}
>
  {#if sideFound}
    {@render thrown()}
    <div class="stacks" bind:clientWidth={room} {@attach guard}>
      {#each { length: stacks[seat] }, place}
        <button
          data-stack={place}
          aria-label={t('learn.wall.nth', { number: place + 1 })}
          disabled={done}
          onclick={() => tapStack(place)}
        >
          <Tile tile={null} {width} lit={done && (place === stack || place === stack + 1)} />
          <Tile tile={null} {width} lit={done && (place === stack || place === stack + 1)} />
          <small>{(missed || done) && place < stack ? place + 1 : ''}</small>
        </button>
      {/each}
    </div>
    <p>{t('learn.wall.right_end')} →</p>
  {:else}
    <div class="square" {@attach guard}>
      {#each stacks as count, side (side)}
        <button class="side-{side}" data-side={side} onclick={() => tapSide(side)}>
          <span class="wall" style:--stacks={count}></span>
          <b>
            {name(side)}{#if missed}<br />{side + 1} · {side + 5} · {side + 9}{/if}
          </b>
        </button>
      {/each}
      {@render thrown()}
    </div>
  {/if}
</Desk>

<style>
  .dice {
    display: flex;
    place-self: center;
    gap: 6px;
  }
  .square .dice {
    grid-area: 2 / 2;
  }
  .square {
    display: grid;
    grid-template: 1fr 1fr 1fr / 1fr 1fr 1fr;
    justify-self: center;
    width: min(100%, 340px);
    height: clamp(200px, 45vh, 320px);
    font-size: 15px;
    line-height: 1.15;
  }
  .square button {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .side-0 {
    flex-direction: column-reverse;
    grid-area: 3 / 1 / 4 / 4;
    margin-inline: 30px;
  }
  .side-2 {
    flex-direction: column;
    grid-area: 1 / 1 / 2 / 4;
    margin-inline: 30px;
  }
  .side-1 {
    flex-direction: row-reverse;
    grid-area: 2 / 3;
  }
  .side-3 {
    grid-area: 2 / 1;
  }
  .wall {
    flex: none;
    width: 100%;
    height: 24px;
    border-radius: 3px;
    background: linear-gradient(90deg, #5aa2f0, #3078d2 90%, #12356b 90%) 0 0 / calc(100% / var(--stacks))
      100%;
    box-shadow: 0 3px #f1ebd8;
  }
  .side-1 .wall,
  .side-3 .wall {
    width: 24px;
    height: 230%;
    background: linear-gradient(#5aa2f0, #3078d2 90%, #12356b 90%) 0 0 / 100% calc(100% / var(--stacks));
  }
  .stacks {
    display: flex;
    flex-direction: row-reverse;
    justify-content: center;
    gap: 1px;
  }
  .stacks button {
    display: grid;
    justify-items: center;
    padding-top: 0.6rem;
  }
  small {
    height: 1.5em;
    font-size: 14px;
  }
  p {
    margin: 0;
    color: var(--muted);
    text-align: right;
  }
</style>
