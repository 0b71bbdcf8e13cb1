<!-- A big hand has the table to itself for a moment: its names in gold on red, and its tiles. -->
<script lang="ts">
  import type { Score } from '../../generated/wire';
  import { fit } from '../../lib/ui/fit';
  import { merged } from '../../score/arithmetic';
  import GroupedHand from '../../score/GroupedHand.svelte';
  import { patternName, valueText } from '../../score/words';
  import type { Box } from '../board/geometry';
  import Place from '../board/Place.svelte';

  let { box, score, family, winner }: { box: Box; score: Score; family: string; winner: string } = $props();

  const MOST_NAMES = 3;
  const PETALS = 24;
  const names = $derived.by(() => {
    const best = merged(score.patterns).sort((a, b) => b.value - a.value);
    const worthy = best.filter(({ value }) => 2 * value > best[0].value);
    return [...new Set(worthy.map((pattern) => patternName(family, pattern)))].slice(0, MOST_NAMES);
  });
</script>

<div class="glory" aria-hidden="true" data-backdrop>
  <div class="rays" style:top="{box.y + box.h / 2}px"></div>
  {#each { length: PETALS }, number (number)}
    <i style:--across={((number * 37) % 100) / 100} style:--late={((number * 7) % 12) / 12}></i>
  {/each}
</div>
<Place {box} layer="cover">
  <div class="frame">
    <div class="banner" role="status" data-big-hand data-stops>
      <h2 style:--size="{Math.min(box.w / 6, box.h / 4.4, 84)}px" {@attach fit}>
        {#each names as name, place (name)}<span style:--place={place}>{name}</span>{/each}
      </h2>
      <p><bdi>{winner}</bdi> · {valueText(family, score.value)}</p>
      <GroupedHand groups={score.groups} width={Math.min(48, box.h / 8)} />
    </div>
  </div>
</Place>

<style>
  .glory {
    position: absolute;
    inset: 0;
    z-index: 3;
    overflow: hidden;
    background: #02120ca6;
    pointer-events: none;
    animation: appear 0.3s;
  }
  .rays {
    position: absolute;
    left: 50%;
    width: 130vmax;
    height: 130vmax;
    margin: -65vmax;
    background: repeating-conic-gradient(#ffd87370 0 6deg, #ffd87300 9deg 15deg, #ffd87370 18deg);
    -webkit-mask: radial-gradient(closest-side, #000, #0000 75%);
    mask: radial-gradient(closest-side, #000, #0000 75%);
    animation: spin 24s linear infinite;
  }
  i {
    position: absolute;
    top: -1em;
    left: calc(var(--across) * 100%);
    width: 0.8em;
    height: 0.8em;
    border-radius: 80% 0;
    background: #ffd873;
    animation: fall calc(1.8s + var(--across) * 0.5s) calc(var(--late) * 1.4s) ease-in infinite;
  }
  i:nth-child(3n) {
    background: #ff8f80;
  }
  .frame {
    display: flex;
    align-items: center;
    height: 100%;
  }
  .banner {
    --muted: #ffe9b0;
    --red: #ffd873;
    width: 100%;
    padding: 0.4em 8px 0.9em;
    border-block: 3px double #ffd873;
    background: radial-gradient(ellipse at 50% 30%, #d92d26, #8c0f16 75%);
    box-shadow: 0 0 2em #000c;
    text-align: center;
    animation: unroll 0.3s ease-out;
  }
  .banner > :global(.hand) {
    justify-content: center;
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.4em;
    max-height: min(var(--size) * 2.5, 24vh);
    margin: 0 0.5rem;
    font:
      700 var(--size) / 1.2 Patterns,
      var(--serif);
  }
  span {
    color: #ffe08a;
    text-shadow:
      0 0.04em 0 #6d1013,
      0 0 0.35em #ffb840;
    white-space: nowrap;
    animation: stamp 0.35s calc(0.2s + var(--place) * 0.3s) ease-in backwards;
  }
  p {
    margin: 0.3em 0 0;
    color: #fff1bd;
    font-size: max(1em, 16px);
    line-height: 1.3;
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
  @keyframes fall {
    to {
      transform: translate(calc(3em - var(--late) * 6em), 105vh) rotate(540deg);
    }
  }
  @keyframes unroll {
    from {
      clip-path: inset(0 50%);
    }
    to {
      clip-path: inset(0);
    }
  }
  /* Without a transform, which would spoil the measuring of the words. */
  @keyframes stamp {
    from {
      opacity: 0;
      filter: blur(0.3em) brightness(3);
    }
  }
</style>
