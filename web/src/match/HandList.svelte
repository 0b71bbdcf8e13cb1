<!-- A match's hands, each a link to its replay. -->
<script lang="ts">
  import type { HandResult } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Points from '../lib/ui/Points.svelte';
  import { replayLink } from '../members/links';
  import { nameOf, namesOf } from '../members/names';
  import { patternList } from '../score/words';
  import { gainOf, type Scores } from './standings';

  let { match, me }: { match: Scores; me: number | null } = $props();

  function outcome({ winners, giver }: HandResult): string {
    if (!winners.length) return t('room.result.drawn');
    const names = namesOf(match, winners);
    return t(giver === null ? 'room.result.self_draw' : 'room.result.given', {
      names,
      giver: nameOf(match, giver),
    });
  }
</script>

<ol class="card divided">
  {#each match.results as hand (hand.id)}
    {const gain = $derived(gainOf(hand, me!))}
    <li>
      <a href={replayLink(match.id!, hand.id, gain === undefined ? null : me)}>
        <span class="number muted">{hand.number}</span>
        <span class="words">
          {outcome(hand)}<span class="muted">{patternList(hand.family, hand.patterns.flat())}</span>
        </span>
        {#if gain !== undefined}<Points points={gain} />{/if}
        <span class="replay">{t('room.replay')}<Icon name="next" /></span>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3rem;
    padding: 0.3rem 0.4rem 0.3rem 0.75rem;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  .number {
    min-width: 1em;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .words span {
    display: block;
  }
  .replay {
    color: var(--accent);
    font-size: var(--small);
    white-space: nowrap;
  }
</style>
