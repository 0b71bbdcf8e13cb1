<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Latest } from '../lib/latest.svelte';
  import { goBack } from '../lib/router.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import Page from '../lib/ui/Page.svelte';

  let { answer }: { answer: Latest<unknown> } = $props();
</script>

<Page title={t('learn.title')} back={() => goBack('#/learn')}>
  {#if answer.error}<Fault error={answer.error} retry={answer.retry} />
  {:else}<p class="muted">{t('ui.loading')}</p>{/if}
</Page>
