<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { printLink } from '../../rules/address';
  import RulesSummary from '../../rules/RulesSummary.svelte';
  import { rulesName } from '../../rules/words';
  import { useRoom } from '../context';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const rules = $derived(here.room.settings.rules);
</script>

<Sheet title={rulesName(rules)} {onclose}>
  <RulesSummary {rules} />
  {#snippet footer()}
    <Button icon="print" href={printLink(rules)}>{t('room.print')}</Button>
    {#if here.connection.seated}
      <Button icon="edit" onclick={() => here.show({ name: 'settings' })}>{t('room.change')}</Button>
    {/if}
    <Button kind="primary" onclick={onclose}>{t('ui.ok')}</Button>
  {/snippet}
</Sheet>
