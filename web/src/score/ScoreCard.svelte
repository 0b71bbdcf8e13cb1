<!-- One win: the grouped hand, and its patterns. A pattern lights the tiles that earned it and leads to its rule. -->
<script lang="ts">
  import type { Score } from '../generated/wire';
  import { listed, t, withMinus } from '../lib/i18n.svelte';
  import { tileName } from '../lib/tiles/names';
  import Icon from '../lib/ui/Icon.svelte';
  import { merged } from './arithmetic';
  import GroupedHand from './GroupedHand.svelte';
  import { termLinks } from './links';
  import { patternName } from './words';

  interface Props {
    score: Pick<Score, 'patterns' | 'groups'>;
    family: string;
    width?: number;
  }

  let { score, family, width }: Props = $props();

  const link = termLinks();

  const lines = $derived(merged(score.patterns));
  let chosen: number | null = $derived.by(() => {
    void score;
    return null;
  });
  const pattern = $derived(chosen === null ? null : lines[chosen]);
  const lit = $derived(pattern && (pattern.groups?.length ? pattern.groups : [...score.groups.keys()]));
  const meanings = $derived(
    score.groups.flatMap(({ tiles, wilds = [] }) => wilds.map((place) => tiles[place])),
  );
  const itemised = $derived(lines.length > 1 || lines[0]?.value > 1);
</script>

{#if score.groups.length}<GroupedHand groups={score.groups} {lit} {width} />{/if}
{#if meanings.length}
  <p class="muted">{t('score.wilds', { tiles: listed(meanings.map(tileName)) })}</p>
{/if}
<ul aria-label={t('score.patterns')}>
  {#each lines as line, place (place)}
    {const name = $derived(patternName(family, line, score.groups))}
    <li class={{ chosen: chosen === place }} data-pattern={line.id}>
      <button aria-pressed={chosen === place} onclick={() => (chosen = chosen === place ? null : place)}>
        {name}
        {#if itemised && line.value}<b>{withMinus(line.value)}</b>{/if}
      </button>
      <a href={link(family, line.id)} aria-label={t('score.rule_of', { name })}><Icon name="info" /></a>
    </li>
  {/each}
</ul>

<style>
  p {
    margin: 0.3rem 0 0;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    margin: 0.55rem 0 0;
  }
  li {
    display: flex;
    border: 1px solid #d9bd78;
    border-radius: 1.1rem;
    background: #fdf3d4;
    color: #4d3505;
  }
  .chosen {
    border-color: #a87400;
    background: #ffdc73;
    box-shadow: 0 0 0 1px #a87400;
  }
  button {
    min-height: 2.1rem;
    padding: 0 0.1rem 0 0.7rem;
    border-radius: 1.1rem;
    font-weight: 600;
    line-height: 1.2;
  }
  b {
    color: var(--red);
  }
  a {
    display: grid;
    place-items: center;
    padding: 0 0.45rem 0 0.3rem;
    border-radius: 1.1rem;
    color: #8a6a1f;
    font-size: 0.8em;
  }
</style>
