<!-- The password that a server may want before it opens a table, a book or a circle. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import TextField from './TextField.svelte';

  let { password = $bindable() }: { password: string } = $props();
</script>

<TextField
  label={t('home.password')}
  help={t('home.password_help')}
  type="password"
  autocomplete="current-password"
  bind:value={password}
/>
