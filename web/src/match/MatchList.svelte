<!-- The matches that were played with some seats, each a link to its page. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import type { SeatKey } from '../members/keys';
  import { matchLink } from '../members/links';
  import { lengthWords } from '../members/motions';
  import { memberOf, namesOf } from '../members/names';
  import { rulesName } from '../rules/words';
  import { matchesOf } from './mine';
  import { whenWords } from './when';

  /** `numbered` are a room's matches by number. Those that the seats did not play are listed too. */
  let { keys, numbered = [] }: { keys: SeatKey[]; numbered?: readonly string[] } = $props();

  const matches = latest(() => matchesOf(keys));
</script>

<Awaiting answer={matches} />
{#if matches.value}
  <ul data-matches>
    {#each matches.value as match (match.id)}
      {const others = $derived(match.members.filter(({ id, bot }) => id !== match.you && !bot))}
      <li>
        <ListRow
          href={matchLink(match.id)}
          icon="chart"
          title={namesOf(
            match,
            others.map(({ id }) => id),
          ) || t('room.solo')}
          facts={[
            whenWords(match.started),
            match.finished ? lengthWords(match.played) : t('room.match.under_way'),
            rulesName(match.rules),
          ]}
          total={memberOf(match, match.you)?.total}
        />
      </li>
    {:else}
      {#if !numbered.length}<li class="muted">{t('room.match.none')}</li>{/if}
    {/each}
    {#each numbered as id, place (id)}
      {#if !matches.value.some((match) => match.id === id)}
        <li>
          <ListRow
            href={matchLink(id)}
            icon="chart"
            title={t('room.match.number', { number: place + 1 })}
            facts={[]}
          />
        </li>
      {/if}
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
</style>
