<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import LineForm from '../lib/ui/LineForm.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { useCode } from './api';

  let { onused, onclose }: { onused?: () => void; onclose: () => void } = $props();

  let refusal = $state('');

  async function use(typed: string) {
    refusal = '';
    await useCode(typed).then(onused, (error: Error) => (refusal = error.message));
    return false;
  }
</script>

<Sheet title={t('circle.home.code')} {onclose}>
  <Stack>
    <p>{t('circle.code.typed_help')}</p>
    <LineForm kind="primary" label={t('circle.code.label')} action={t('circle.code.use')} onsend={use} />
    {#if refusal}<p role="alert">{refusal}</p>{/if}
  </Stack>
</Sheet>
