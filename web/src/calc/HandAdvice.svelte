<!-- The calculator's card of advice. It asks only while it is open. -->
<script lang="ts" module>
  /** Outlives the card, which goes whenever a tile is taken out of the hand. */
  let open = $state(false);
  let seen = $state<string[]>([]);
</script>

<script lang="ts">
  import { copiesLeft, writeTiles } from './hand';
  import { besides, requestOf, type Problem } from './problem';
  import TileList from './TileList.svelte';
  import type { FormSpec } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can } from '../lib/transport';
  import Icon from '../lib/ui/Icon.svelte';
  import { askCoach } from '../coach/api';
  import Awaited from '../coach/Awaited.svelte';
  import Told from '../coach/Told.svelte';

  let { problem, inputs }: { problem: Problem; inputs: FormSpec } = $props();

  const answer = latest(() =>
    open
      ? askCoach('POST /api/advise', { body: { ...requestOf(problem), seen: writeTiles(seen) } })
      : undefined,
  );
  const left = (tile: string) => copiesLeft(problem.hand, tile, [...besides(problem, inputs), ...seen]);
</script>

{#if can.coach}
  <details class="card" bind:open data-coach>
    <summary><Icon name="hint" />{t('coach.typed.open')}<Icon name={open ? 'up' : 'down'} /></summary>
    {#if open}
      <Awaited {answer}>
        {#snippet children(advice)}
          <Told {advice} />
          <p class="muted">
            {t('coach.legend')}
            {t('coach.typed.assumes', { ...advice, seat: t(`terms.seat.${advice.seat}`) })}
          </p>
        {/snippet}
      </Awaited>
      <h3 class="muted">{t('coach.typed.seen')}</h3>
      <TileList
        label={t('coach.typed.seen')}
        bind:tiles={seen}
        most={seen.length + 2}
        kinds={inputs.kinds}
        {left}
      />
    {/if}
  </details>
{/if}

<style>
  summary {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0.4rem;
    margin: -0.75rem;
    padding: 0.75rem;
    color: var(--accent);
    font-weight: 600;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary {
    margin-bottom: -0.4rem;
  }
  p,
  h3 {
    margin: 0.4rem 0 0.2rem;
    font-weight: 400;
  }
</style>
