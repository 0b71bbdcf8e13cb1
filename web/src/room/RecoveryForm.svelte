<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import LineForm from '../lib/ui/LineForm.svelte';

  let { onrecover }: { onrecover: (recovery: string) => void } = $props();

  /** The code stays in the field, to be corrected if it is refused. */
  function onsend(recovery: string) {
    onrecover(recovery);
    return false;
  }
</script>

<LineForm
  label={t('room.recover.code')}
  action={t('room.recover.go')}
  kind="primary"
  placeholder="XXXX-XXXX"
  autocapitalize="characters"
  spellcheck="false"
  maxlength={40}
  {onsend}
/>
<p class="muted">{t('room.recover.code_where')}</p>
