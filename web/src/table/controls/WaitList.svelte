<!-- Every wait, with what it would bring when drawn and when given. -->
<script lang="ts">
  import type { RuleFacts, CountedWait, WaitWorth } from '../../generated/wire';
  import { listed, signed, t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { refusalText, valueText } from '../../score/words';
  import { bestFirst } from './waits';

  let { waits, facts }: { waits: readonly CountedWait[]; facts: RuleFacts } = $props();

  const names = (ids: string[]) => listed(ids.map((id) => t(`terms.pattern.${facts.family}.${id}`)));
</script>

{#snippet worth(how: string, { value, patterns, refusal, points }: WaitWorth)}
  <p>
    <span class="muted">{t(`terms.how.${how}`)}</span>
    {#if refusal}
      <span class="refused">{refusalText(refusal)}</span>
    {:else}
      <b>{facts.minimum && value ? valueText(facts.family, value) : signed(points)}</b>
    {/if}
    {names(patterns)}
  </p>
{/snippet}

{#if facts.minimum}<p class="muted">
    {t('table.wait.minimum', { worth: valueText(facts.family, facts.minimum) })}
  </p>{/if}
<ul class="divided">
  {#each bestFirst(waits) as { tile, left, drawn, given } (tile)}
    <li>
      <span class="kind">
        <Tile {tile} width={30} wild={tile === facts.wild} dim={!left} />
        {t('table.wait.left', { count: left })}
      </span>
      <div>
        {@render worth('self_draw', drawn)}
        {@render worth('discard', given)}
      </div>
    </li>
  {/each}
</ul>

<style>
  p {
    margin: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.4rem 0;
    font-size: var(--small);
    line-height: 1.35;
  }
  .kind {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
  }
  b {
    color: var(--gain);
  }
  .refused {
    color: var(--danger);
  }
</style>
