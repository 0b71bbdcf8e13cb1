<!-- 扎鸟: each bird is turned in the middle and flies to its seat. A tap skips it all. -->
<script lang="ts">
  import type { Settlement } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { SeatName } from '../../score/words';
  import { around, middle, TALL, type Box } from '../board/geometry';
  import Place from '../board/Place.svelte';
  import type { Scene } from '../board/scene';
  import Turning from '../board/Turning.svelte';
  import { chirp } from '../sound';
  import { multiplier, ranksOf } from './birds';

  interface Props {
    scene: Scene;
    settlement: Settlement;
    name: SeatName;
    tempo: number;
    ondone: () => void;
  }

  let { scene, settlement, name, tempo, ondone }: Props = $props();

  const [SHOW_MS, FLY_MS, REST_MS] = [850, 550, 900];
  const { pointers, scores } = $derived(settlement);
  const { field, stage, text, shape } = $derived(scene.plan);
  const centre = $derived(middle(field));
  const small = $derived(stage.width * (shape === 'flat' ? 0.55 : 0.46));

  /** Two for each bird: it is shown, and it flies. */
  let step = $state(0);
  const flown = $derived(Math.ceil(step / 2));
  const last = $derived(2 * pointers.length - 1);

  $effect(() => {
    const wait = step === last ? FLY_MS + REST_MS : step % 2 ? FLY_MS : SHOW_MS;
    if (step % 2) chirp(!!pointers[flown - 1].hit);
    const timer = setTimeout(() => (step === last ? ondone() : step++), wait * tempo);
    return () => clearTimeout(timer);
  });

  function perch(seat: number): Box {
    const [w, h] = [Math.min(text * 10.5, (field.w - stage.width) / 2 - 16), text * 2.7 + small * TALL + 12];
    const across = Math.min((field.w - w) / 2 - 6, w * 1.7);
    const down = Math.min((field.h - h) / 2 - 3, h * 1.7);
    const [x, y] = { bottom: [0, down], right: [across, 0], top: [0, -down], left: [-across, 0] }[
      scene.sides[seat]
    ];
    return around(centre.x + x, centre.y + y, w, h);
  }

  function flight(number: number): string {
    const { seat } = pointers[number];
    if (number >= flown) return 'none';
    if (seat === null) return 'translateY(-40%) scale(0)';
    const box = perch(seat);
    const flock = pointers.flatMap((bird, place) => (bird.seat === seat && place < flown ? [place] : []));
    const pitch = Math.min(small + 2, (box.w - small - 10) / Math.max(1, flock.length - 1));
    const x = middle(box).x + (flock.indexOf(number) - (flock.length - 1) / 2) * pitch;
    const y = box.y + box.h - 6 - (small * TALL) / 2;
    return `translate(${x - centre.x}px, ${y - centre.y}px) scale(${small / stage.width})`;
  }
</script>

<button class="veil" data-birds aria-label={t('table.birds.skip')} onclick={ondone}>
  <span class="title">{t('score.birds')}</span><small>{t('table.birds.skip')}</small>
</button>
{#each scene.sides.keys() as seat (seat)}
  {const factor = $derived(multiplier(settlement, seat, flown))}
  <Place box={perch(seat)} layer="cover">
    <div class={['perch', { winner: scores.some(({ winner }) => winner === seat) }]} data-perch={seat}>
      <span>{name(seat)}</span>
      <b>{ranksOf(seat, settlement, scene.sides.length)}</b>
      {#key factor}{#if factor}<em>{factor}</em>{/if}{/key}
    </div>
  </Place>
{/each}
{#each pointers.slice(0, Math.floor(step / 2) + 1) as bird, number (number)}
  <Place box={around(centre.x, centre.y, stage.width, stage.width * TALL)} layer="cover">
    <div
      class="bird"
      style:--tile-width="{stage.width}px"
      style:--time="{FLY_MS * tempo}ms"
      style:transform={flight(number)}
    >
      <Turning tile={bird.tile} after={200 * tempo} lit={number < flown && !!bird.hit} />
      {#if bird.owner != null && number >= flown}<span>
          {t('score.birds_of', { name: name(bird.owner) })}
        </span>{/if}
    </div>
  </Place>
{/each}

<style>
  .veil {
    position: absolute;
    inset: 0;
    z-index: 3;
    width: 100%;
    background: #02120cee;
    animation: fade 0.3s;
  }
  .title {
    position: absolute;
    right: 0;
    bottom: 1.4em;
    left: 0;
    color: var(--gold);
    font: 700 2.1em/1.2 var(--brush);
  }
  small {
    position: absolute;
    inset: auto 0 1.2em;
    color: var(--muted);
    font-size: 1em;
  }
  .perch {
    position: relative;
    height: 100%;
    padding: 4px;
    border-radius: 0.9em;
    background: linear-gradient(#17624a, #0c3d2d);
    box-shadow: 0 0 0 1px #ffffff40;
    line-height: 1.25;
    text-align: center;
    animation: fade 0.3s;
  }
  .winner {
    background: linear-gradient(#a82420, #6d1013);
    box-shadow: 0 0 0 2px var(--gold);
  }
  .perch span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    color: var(--gold);
    font-size: 1.15em;
  }
  em {
    position: absolute;
    top: 1em;
    right: -2px;
    padding: 0 0.3em;
    border-radius: 0.6em;
    background: var(--gold);
    box-shadow: 0 2px 6px #0008;
    color: #6d1013;
    font-size: 1.35em;
    font-style: normal;
    font-weight: 800;
    animation: stamp 0.3s 0.25s ease-out backwards;
  }
  .bird {
    transition: transform var(--time) cubic-bezier(0.5, -0.3, 0.3, 1);
    animation: fade 0.15s;
  }
  .bird > span {
    position: absolute;
    left: 50%;
    transform: translateX(-50%);
    white-space: nowrap;
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(2.4);
    }
  }
</style>
