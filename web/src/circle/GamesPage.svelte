<!-- The games behind a number. -->
<script lang="ts">
  import type { Selection } from '../generated/wire';
  import { dotted, t } from '../lib/i18n.svelte';
  import { goBack } from '../lib/router.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Games from './Games.svelte';
  import type { Source } from './source';
  import { gameName, periodWords } from './words';

  let { source, selection }: { source: Source; selection: Selection } = $props();

  const { period = '', family, having } = $derived(selection);
</script>

<Page title={t(having ? `circle.count.${having}` : 'circle.games.title')} back={() => goBack(source.home)}>
  <Stack>
    <p class="muted">{dotted(periodWords(period), family && gameName(family))}</p>
    {#key selection}<Games {source} {selection} />{/key}
  </Stack>
</Page>
