<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import TextField from '../setup/TextField.svelte';
  import { useCode } from './api';

  let { onused, onclose }: { onused?: () => void; onclose: () => void } = $props();

  let typed = $state('');

  const use = () => useCode(typed).then(onused);
</script>

<FormSheet title={t('circle.home.code')} action={t('circle.code.use')} onsubmit={use} {onclose}>
  <TextField
    label={t('circle.code.label')}
    help={t('circle.code.typed_help')}
    bind:value={typed}
    autocomplete="off"
  />
</FormSheet>
