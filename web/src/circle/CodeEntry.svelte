<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import Field from '../lib/ui/Field.svelte';
  import { useCode } from './api';

  let { onused, onclose }: { onused?: () => void; onclose: () => void } = $props();

  let typed = $state('');

  const use = () => useCode(typed).then(onused);
</script>

<FormSheet title={t('circle.home.code')} action={t('circle.code.use')} onsubmit={use} {onclose}>
  <Field label={t('circle.code.label')} help={t('circle.code.typed_help')}>
    <input bind:value={typed} aria-label={t('circle.code.label')} autocomplete="off" required />
  </Field>
</FormSheet>
