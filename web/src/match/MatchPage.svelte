<!-- One match, for as long as the server keeps it, whatever has become of its table. -->
<script lang="ts">
  import KeptFor from '../host/KeptFor.svelte';
  import { dotted, language, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import { can, request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import { circleLink, matchLink } from '../members/links';
  import { lengthWords } from '../members/motions';
  import { readBy } from '../members/names';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { rulesName } from '../rules/words';
  import MatchResult from './MatchResult.svelte';
  import { memberIn } from './mine';

  let { id }: { id: string } = $props();

  const answer = latest(() => request('GET /api/matches/{match_id}', { match_id: id }));
  const me = $derived(memberIn(id));
  const match = $derived(answer.value && readBy(answer.value, me));
</script>

<Page
  title={t(match?.finished ? 'room.result.final' : 'room.menu.scores')}
  back={() => goBack(match?.circle ? circleLink(match.circle) : '#/')}
  wide
>
  <Awaiting {answer} />
  {#if match}
    <p class="muted">
      {dotted(
        new Date(match.started * 1000).toLocaleString(language(), { dateStyle: 'long', timeStyle: 'short' }),
        lengthWords(match.results.length),
        !match.finished && t('room.match.under_way'),
      )}
    </p>
    <MatchResult {match} {me} />
    <h3>{t('house.title')}</h3>
    {#each match.rules as rules, place (place)}
      <details class="card">
        <summary>{rulesName(rules)}</summary>
        <RulesSummary {rules} />
      </details>
    {/each}
    {#if can.share}
      <h3>{t('room.match.link')}</h3>
      <ShareLink url={new URL(matchLink(id), location.href).href} />
      <p class="muted">{t(match.circle ? 'circle.games.members_only' : 'room.match.link_help')}</p>
      {#if !match.circle}<KeptFor />{/if}
    {/if}
  {/if}
</Page>

<style>
  p,
  details {
    margin: 0.5rem 0;
  }
</style>
