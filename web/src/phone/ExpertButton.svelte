<!-- On the home page, until the expert has been downloaded. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { wantsExpert } from './edition';
  import ExpertSheet from './ExpertSheet.svelte';

  let open = $state(false);
</script>

{#if !wantsExpert()}
  <button type="button" onclick={() => (open = true)}>
    <Icon name="download" />{t('phone.expert.title')}
  </button>
{/if}
{#if open}<ExpertSheet onclose={() => (open = false)} />{/if}
