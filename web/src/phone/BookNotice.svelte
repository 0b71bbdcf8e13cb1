<!-- Reminds a keeper while anything on the phone is in no backup. -->
<script lang="ts" module>
  let later = $state(false);
</script>

<script lang="ts">
  import Notice from '../book/Notice.svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { checkUnsaved, hasUnsaved, saveEverything } from './backup.svelte';

  void checkUnsaved();
</script>

{#if hasUnsaved() && !later}
  <Notice text={t('phone.reminder')}>
    <Stack row>
      <Button size="small" onclick={() => (later = true)}>{t('phone.later')}</Button>
      <Button size="small" icon="download" onclick={saveEverything}>{t('phone.back_up')}</Button>
    </Stack>
  </Notice>
{/if}
