<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import TextField from '../setup/TextField.svelte';

  let { name = $bindable() }: { name: string } = $props();
</script>

<TextField
  label={t('room.nickname')}
  bind:value={name}
  placeholder={t('room.nickname_hint')}
  autocomplete="nickname"
  enterkeyhint="go"
/>
