<!-- Reminds a keeper who has never saved a backup. -->
<script lang="ts" module>
  let later = $state(false);
</script>

<script lang="ts">
  import Notice from '../book/Notice.svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { backups, saveEverything } from './backup.svelte';
</script>

{#if !backups.last && !later}
  <Notice text={t('phone.reminder')}>
    <Stack row>
      <Button size="small" onclick={() => (later = true)}>{t('phone.later')}</Button>
      <Button size="small" icon="download" onclick={saveEverything}>{t('phone.back_up')}</Button>
    </Stack>
  </Notice>
{/if}
