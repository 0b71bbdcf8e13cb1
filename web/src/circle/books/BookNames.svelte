<!-- Matches the names of a book that is in the circle again. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import { request } from '../../lib/transport';
  import Awaiting from '../../lib/ui/Awaiting.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import type { OpenCircle } from '../open.svelte';
  import MatchSheet from './MatchSheet.svelte';

  let { circle, book, onclose }: { circle: OpenCircle; book: string; onclose: () => void } = $props();

  const filed = latest(() => request('GET /api/circles/{circle}/books/{book}', { circle: circle.id, book }));
</script>

{#if filed.value}
  <MatchSheet
    {circle}
    book={filed.value}
    action={t('circle.save')}
    onsave={(body) =>
      request('POST /api/circles/{circle}/books/{book}/names', { circle: circle.id, book, body })}
    {onclose}
  />
{:else}
  <Sheet title={t('circle.games.names')} {onclose}><Awaiting answer={filed} /></Sheet>
{/if}
