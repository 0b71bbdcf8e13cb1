<!-- Stands in for an answer that is still on its way, or has failed. -->
<script lang="ts">
  import { t } from '../i18n.svelte';
  import type { Latest } from '../latest.svelte';
  import Fault from './Fault.svelte';

  let { answer }: { answer: Latest<unknown> } = $props();
</script>

{#if answer.error}
  <Fault error={answer.error} retry={answer.retry} />
{:else if !answer.value}
  <p class="muted">{t('ui.loading')}</p>
{/if}
