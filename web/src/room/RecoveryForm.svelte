<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Field from './Field.svelte';

  let { onrecover }: { onrecover: (recovery: string) => void } = $props();

  let recovery = $state('');

  function recover(event: SubmitEvent) {
    event.preventDefault();
    onrecover(recovery);
  }
</script>

<Field label={t('room.recover.code')} help={t('room.recover.code_where')}>
  <form onsubmit={recover}>
    <input
      bind:value={recovery}
      aria-label={t('room.recover.code')}
      placeholder="XXXX-XXXX"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      maxlength="40"
      required
    />
    <Button kind="primary" type="submit">{t('room.recover.go')}</Button>
  </form>
</Field>

<style>
  form {
    display: flex;
    gap: 0.5rem;
  }
  input {
    flex: 1;
    min-width: 0;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
