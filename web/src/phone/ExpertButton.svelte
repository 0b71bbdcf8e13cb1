<!-- At the top of the home page, until the expert has been downloaded. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { wantsExpert } from './edition';
  import ExpertSheet from './ExpertSheet.svelte';

  let open = $state(false);
</script>

{#if !wantsExpert()}
  <Button kind="quiet" icon="hint" onclick={() => (open = true)}>{t('phone.expert.title')}</Button>
{/if}
{#if open}<ExpertSheet onclose={() => (open = false)} />{/if}
