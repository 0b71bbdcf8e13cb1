<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';

  let { answer }: { answer: Latest<unknown> } = $props();
</script>

<Page title={t('learn.title')} back={() => goBack('#/learn')}>
  <Awaiting {answer} />
</Page>
