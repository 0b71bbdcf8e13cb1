<!-- The password that a server may want before it opens a table, a book or a circle. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Field from '../lib/ui/Field.svelte';

  let { password = $bindable() }: { password: string } = $props();
</script>

<Field label={t('home.password')} help={t('home.password_help')}>
  <input
    type="password"
    autocomplete="current-password"
    bind:value={password}
    aria-label={t('home.password')}
    required
  />
</Field>
