<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Prose from './Prose.svelte';
</script>

<Stack>
  {#each ['mahjong', 'changsha', 'suanfan', 'words', 'manners', 'advice'] as part (part)}
    <section class="card">
      <h2>{t(`manual.history.${part}.title`)}</h2>
      <Prose text={t(`manual.history.${part}.text`)} />
    </section>
  {/each}
</Stack>
