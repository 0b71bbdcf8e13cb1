<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Field from '../lib/ui/Field.svelte';

  let { name = $bindable() }: { name: string } = $props();
</script>

<Field label={t('room.nickname')}>
  <input
    bind:value={name}
    aria-label={t('room.nickname')}
    placeholder={t('room.nickname_hint')}
    autocomplete="nickname"
    enterkeyhint="go"
    required
  />
</Field>
