<!-- Running totals, hand by hand, on a paper ground. Pointing at a hand shows the totals as they stood then. -->
<script lang="ts">
  import { signed, t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import { layOut, pathOf, summaryOf, type Series, type Step } from './layout';

  interface Props {
    series: readonly Series[];
    step?: Step;
    height?: number;
  }

  let { series, step = 'hand', height: wanted = 200 }: Props = $props();
  let width = $state(0);
  let pointed = $state<number>();

  const em = $derived(settings.large ? 17 : 13);
  const height = $derived(Math.max(wanted, (series.length * 1.2 + 3) * em));
  const chart = $derived(layOut(series, width, height, em));
  const played = $derived(Math.max(0, ...series.map(({ totals }) => totals.length)));

  function point(event: PointerEvent & { currentTarget: Element }) {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const hand = Math.round(((x - chart.left) / (chart.right - chart.left)) * played);
    pointed = hand >= 1 && hand < played ? hand : undefined;
  }
</script>

<div bind:clientWidth={width} style:height="{height}px">
  {#if width}
    <svg
      {width}
      {height}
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
      <text class="scale" x={chart.right + 1.2 * em} y={height - 0.4 * em}>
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
          <text x={chart.right + 0.6 * em} y={line.labelY} dy="0.35em">{line.name} {signed(total)}</text>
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
