<!-- Reminds a keeper who has never saved a backup. -->
<script lang="ts" module>
  let later = $state(false);
</script>

<script lang="ts">
  import Notice from '../book/Notice.svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { backups, saveEverything } from './backup.svelte';
</script>

{#if !backups.last && !later}
  <Notice text={t('phone.reminder')}>
    <div>
      <Button size="small" onclick={() => (later = true)}>{t('phone.later')}</Button>
      <Button size="small" icon="download" onclick={saveEverything}>{t('phone.back_up')}</Button>
    </div>
  </Notice>
{/if}

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
</style>
