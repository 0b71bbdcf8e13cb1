<script module>
  export const areas = ['replay', 'coach', 'table', 'score', 'room'];
</script>

<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { PageProps } from '../lib/router.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { numberIn } from '../replay/address';
  import type { OpenedRecord } from '../replay/record';
  import MatchReview from '../replay/MatchReview.svelte';
  import Opener from '../replay/Opener.svelte';
  import StoredHand from '../replay/StoredHand.svelte';
  import Viewer from '../replay/Viewer.svelte';

  let { path, query }: PageProps = $props();

  let file = $state.raw<OpenedRecord | null>(null);
  const match = $derived(encodeURIComponent(path[0] ?? ''));
  const hand = $derived(/^\d{1,9}$/.test(path[1] ?? '') ? Number(path[1]) : null);
  const member = $derived(numberIn(query, 'member'));
</script>

{#if !path.length && file}
  <!-- A file that does not verify may hold events that no table could show. -->
  <svelte:boundary>
    <Viewer opened={file} {query} onopen={() => (file = null)} />
    {#snippet failed()}
      <Page title={t('replay.title')} back={() => (file = null)}>
        <p role="alert">{t('replay.damaged')}</p>
      </Page>
    {/snippet}
  </svelte:boundary>
{:else if !path.length}
  <Opener onopened={(opened) => (file = opened)} />
{:else if hand !== null}
  {#key `${match}/${hand}`}<StoredHand {match} {hand} {query} />{/key}
{:else if member !== null}
  {#key query}<MatchReview {match} {member} />{/key}
{:else}
  <Page title={t('replay.title')}><p role="alert">{t('ui.missing')}</p></Page>
{/if}
