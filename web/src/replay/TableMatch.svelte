<!-- A link to a match's review from before matches had ids: it names a table and the match's number there. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';
  import MatchReview from './MatchReview.svelte';
  import { request } from '../lib/transport';
  import { seatHeaders } from '../members/keys';
  import { codeOf } from '../members/links';

  let { table, number, member }: { table: string; number: number; member: number } = $props();

  const match = latest(() =>
    request(
      'GET /api/tables/{code}/matches/{number}',
      { code: table, number },
      { headers: seatHeaders(codeOf(table)) },
    ),
  );
</script>

{#if match.value}
  <MatchReview match={match.value.id} {member} />
{:else}
  <Page title={t('coach.match.title')}><Awaiting answer={match} /></Page>
{/if}
