<!-- Running totals, hand by hand, on a paper ground. Pointing at a hand shows the totals as they stood then. -->
<script lang="ts">
  import { signed, t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import { isCrowded, LABEL_GAP, layOut, pathOf, summaryOf, type Series, type Step } from './layout';

  interface Props {
    series: readonly Series[];
    step?: Step;
    height?: number;
  }

  let { series, step = 'hand', height: wanted = 200 }: Props = $props();
  let width = $state(0);
  let pointed = $state<number>();

  const em = $derived(settings.large ? 17 : 13);
  const below = $derived(width > 0 && isCrowded(series, width, em));
  const labels = $derived(series.length * LABEL_GAP * em);
  const height = $derived(below ? wanted : Math.max(wanted, labels + 3 * em));
  const whole = $derived(below ? height + labels + 1.5 * em : height);
  const chart = $derived(layOut(series, width, height, em, below));
  const played = $derived(Math.max(0, ...series.map(({ totals }) => totals.length)));

  function point(event: PointerEvent & { currentTarget: Element }) {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const hand = Math.round(((x - chart.left) / (chart.right - chart.left)) * played);
    pointed = hand >= 1 && hand < played ? hand : undefined;
  }
</script>

<div bind:clientWidth={width} style:height="{whole}px">
  {#if width}
    <svg
      {width}
      height={whole}
      font-size={em}
      role="img"
      aria-label="{t('charts.running')}: {summaryOf(series)}"
      onpointerdown={point}
      onpointermove={point}
      onpointerleave={(event) => event.pointerType === 'mouse' && (pointed = undefined)}
      onpointercancel={() => (pointed = undefined)}
    >
      {#each chart.levels as { y, total } (total)}
        <line class={{ strong: total === 0 }} x1={chart.left} x2={chart.right} y1={y} y2={y} />
        <text class="scale" x={chart.left - 0.4 * em} {y} dy="0.35em" text-anchor="end">{signed(total)}</text>
      {/each}
      {#each chart.hands as { x, hand } (hand)}
        <text class="scale" {x} y={height - 0.4 * em} text-anchor="middle">{hand}</text>
      {/each}
      <text
        class="scale"
        x={below ? width : chart.right + 1.2 * em}
        y={height + (below ? 0.9 : -0.4) * em}
        text-anchor={below ? 'end' : 'start'}
      >
        {pointed ? t(`charts.after.${step}`, { hand: pointed }) : t(`charts.steps.${step}`)}
      </text>
      {#if pointed}
        {const x = $derived(chart.left + ((chart.right - chart.left) * pointed) / played)}
        <line class="strong" x1={x} x2={x} y1={chart.top} y2={chart.bottom} />
      {/if}
      {#each chart.lines as line, place (place)}
        {const { x, y, total } = $derived(line.points[Math.min(pointed ?? played, line.points.length - 1)])}
        <g style:color={line.colour}>
          <path d={pathOf(line)} />
          <circle cx={x} cy={y} r="3.5" />
          <text x={below ? 0 : chart.right + 0.6 * em} y={line.labelY} dy="0.35em">
            {line.name}
            {signed(total)}
          </text>
        </g>
      {/each}
    </svg>
  {/if}
</div>

<style>
  div {
    position: relative;
    width: 100%;
  }
  svg {
    position: absolute;
    overflow: visible;
    font-variant-numeric: tabular-nums;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  line {
    stroke: var(--line);
  }
  .strong {
    stroke: var(--muted);
  }
  .scale {
    fill: var(--muted);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  g {
    fill: currentColor;
    font-weight: 600;
  }
</style>
