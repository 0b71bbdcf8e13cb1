<!-- A row for each week: a dot at the points lost a hand, on a band as wide as its uncertainty. -->
<script lang="ts">
  import { colourOf } from '../charts/layout';
  import { figure } from '../coach/words';
  import { language, t } from '../lib/i18n.svelte';
  import type { Week } from './weeks';

  let { weeks }: { weeks: readonly Week[] } = $props();

  /** A band from a few hands may be very wide. It runs off the edge, so as not to crush the dots together. */
  const most = $derived.by(() => {
    const top = Math.max(...weeks.map(({ mean }) => mean));
    return (
      Math.min(2 * top, Math.max(1.1 * top, ...weeks.map(({ mean, spread }) => mean + (spread ?? 0)))) || 1
    );
  });
  const along = (points: number) => (100 * Math.max(0, Math.min(points, most))) / most;
  const day = (start: number) =>
    new Date(start).toLocaleDateString(language(), { month: 'short', day: 'numeric' });
</script>

<ol aria-label={t('coach.progress.weeks')} style:--colour={colourOf(0)}>
  {#each weeks as { start, hands, mean, spread } (start)}
    <li>
      <span>
        {t('coach.progress.week', { day: day(start) })}<small>{t('coach.progress.hands', { hands })}</small>
      </span>
      <span class="track" aria-hidden="true">
        {#if spread !== null}
          <i style:left="{along(mean - spread)}%" style:right="{100 - along(mean + spread)}%"></i>
        {/if}
        <b style:left="{along(mean)}%"></b>
      </span>
      <span class="figure">{figure(mean)}<small>± {spread === null ? '?' : figure(spread)}</small></span>
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 6em minmax(0, 1fr) 3.6em;
    gap: 0.5em;
    font-size: var(--small);
  }
  span {
    display: grid;
    align-content: center;
    min-height: 2.75rem;
    line-height: 1.2;
  }
  small {
    color: var(--muted);
  }
  .figure {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .track {
    position: relative;
    border-left: 1px solid var(--muted);
  }
  i,
  b {
    position: absolute;
    top: calc(50% - 7px);
    height: 14px;
    border-radius: 7px;
    background: var(--colour);
  }
  i {
    opacity: 0.25;
  }
  b {
    width: 14px;
    margin-left: -7px;
  }
</style>
