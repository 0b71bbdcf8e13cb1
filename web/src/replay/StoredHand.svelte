<!-- A hand that was played on this server, fetched for the viewer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Awaited from '../coach/Awaited.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack, navigate } from '../lib/router.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { openHand } from './record';
  import Viewer from './Viewer.svelte';

  let { match, hand, query }: { match: string; hand: number; query: URLSearchParams } = $props();

  const answer = latest(() => untrack(() => openHand(match, hand)));
</script>

{#if answer.value}
  {#key query}<Viewer opened={answer.value} {query} onopen={() => navigate('#/replay')} />{/key}
{:else}
  <Page title={t('replay.title')} back={() => goBack('#/')}><Awaited {answer} meanwhile="ui.loading" /></Page>
{/if}
