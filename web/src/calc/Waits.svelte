<!-- Thirteen tiles: each wait with what it is worth, or the way to ready. -->
<script lang="ts">
  import type { FormSpec, Wait, WaitsAnswer, Worth } from '../generated/wire';
  import { signed, t } from '../lib/i18n.svelte';
  import { tileName } from '../lib/tiles/names';
  import Tile from '../lib/tiles/Tile.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import { patternNames, refusalText, valueText } from '../score/words';

  interface Props {
    answer: WaitsAnswer;
    inputs: FormSpec;
    onpick: (tile: string) => void;
  }

  let { answer, inputs, onpick }: Props = $props();

  const WAYS = ['self_draw', 'discard'] as const;
  const MOST_NAMED = 3;

  function words({ score, refusal }: Worth): string {
    if (!score) return refusal ? refusalText(refusal) : '';
    const value = valueText(inputs.family, score.value);
    if (score.patterns.length > MOST_NAMED) return value;
    const names = patternNames(inputs.family, score);
    return score.value > 1 ? `${names} · ${value}` : names;
  }

  /** Waits that are worth the same share a line. */
  const lines = $derived.by(() => {
    const alike: Record<string, Wait[]> = {};
    for (const wait of answer.values)
      (alike[WAYS.map((way) => wait[way].points + words(wait[way])).join()] ??= []).push(wait);
    return Object.values(alike);
  });
  const winning = $derived(answer.values.filter((wait) => WAYS.some((way) => wait[way].score)));
  const count = (draws: { left: number }[]) => draws.reduce((sum, { left }) => sum + left, 0);
</script>

{#snippet draws(tiles: { tile: string; left: number }[], label: string)}
  <div class="draws">
    {#each tiles as { tile, left } (tile)}
      <button type="button" aria-label={t(label, { name: tileName(tile) })} onclick={() => onpick(tile)}>
        <Tile {tile} width={32} wild={tile === inputs.wild} />
        <small>{t('calc.answer.left', { count: left })}</small>
      </button>
    {/each}
  </div>
{/snippet}

<section class="card" aria-label={t('calc.answer.waits')}>
  {#if answer.values.length}
    <h2>
      {t('calc.answer.ready')}
      <!-- On a phone the keypad may cover all but the first line. -->
      {#if lines.length > 1}<Tiles tiles={answer.waits} width={20} />{/if}
      <span class="muted">{t('calc.answer.left_in_all', { count: count(winning) })}</span>
    </h2>
    {#each lines as waits, place (place)}
      <div class="line">
        {@render draws(waits, 'calc.answer.win_on')}
        <dl class="pairs">
          {#each WAYS as way (way)}
            {const worth = $derived(waits[0][way])}
            <dt class="muted">{t(`terms.how.${way}`)}</dt>
            <dd>
              {words(worth)}
              {#if worth.score}<b class="gain">{signed(worth.points)}</b>{/if}
            </dd>
          {/each}
        </dl>
      </div>
    {/each}
    <p class="muted">{t(inputs.birds ? 'calc.answer.tap_wait_birds' : 'calc.answer.tap_wait')}</p>
  {:else}
    <h2>
      {t(answer.distance === 1 ? 'calc.answer.distance_one' : 'calc.answer.distance', {
        count: answer.distance,
      })}
      <span class="muted">{t('calc.answer.useful', { count: count(answer.useful) })}</span>
    </h2>
    {@render draws(answer.useful, 'calc.answer.draw')}
  {/if}
</section>

<style>
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.6rem;
    margin: 0 0 0.4rem;
    font-size: 1.1rem;
  }
  h2 span {
    font-weight: 400;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.75rem;
  }
  .line + .line {
    margin-top: 0.4rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .draws {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 5px;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
  }
  dl {
    flex: 1 1 13rem;
  }
  dd {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  p {
    margin: 0;
  }
</style>
