<!-- The coach's choices, the best first: each with its expected points and its sentence. -->
<script lang="ts">
  import type { Action, Advice } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import MoveName from './MoveName.svelte';
  import Words from './Words.svelte';
  import { figure, sameAction, sentence } from './words';

  interface Props {
    advice: Advice;
    /** The choice that was made in the game, and the one made on a second try. */
    played?: Action;
    tried?: Action;
    /** Called with the tile of a discard that is pointed at. */
    onpoint?: (tile: string) => void;
  }

  let { advice, played, tried, onpoint }: Props = $props();
</script>

<ol class="divided" data-advice>
  {#each advice.choices as { action, points, win, close, natural, reasons }, place (place)}
    <li>
      <div class="head">
        <div class="name">
          <MoveName {action} {onpoint} />
          {#if !place}<span class="tag first">{t('coach.best')}</span>{/if}
          {#if place && close}<span class="tag">{t('coach.close')}</span>{/if}
          {#if place && natural}<span class="tag">{t('coach.natural')}</span>{/if}
          {#if sameAction(action, played)}<span class="tag own">{t('coach.played')}</span>{/if}
          {#if sameAction(action, tried)}<span class="tag own">{t('coach.tried')}</span>{/if}
        </div>
        <span class="worth">
          <b>{t('coach.points', { points: figure(points, true) })}</b>
          <small>{t('coach.chance', { percent: Math.round(100 * win) })}</small>
        </span>
      </div>
      <p><Words pieces={sentence(advice.family, reasons)} /></p>
    </li>
  {/each}
</ol>

<style>
  li {
    padding: 0.3rem 0;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
  }
  .name {
    display: flex;
    flex: 1 1 6.5rem;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.35rem;
  }
  .tag {
    padding: 0 0.45em;
    border: 1px solid var(--line);
    border-radius: 1em;
    color: var(--muted);
    font-size: calc(0.9 * var(--small));
    white-space: nowrap;
  }
  .first {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .own {
    border-color: var(--danger);
    color: var(--danger);
  }
  .worth {
    display: grid;
    flex: none;
    margin-left: auto;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: right;
  }
  small {
    color: var(--muted);
  }
  p {
    margin: 0.1rem 0 0;
    font-size: var(--small);
    line-height: 1.45;
  }
</style>
