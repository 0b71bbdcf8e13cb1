<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Prose from './Prose.svelte';
</script>

{#each ['mahjong', 'changsha', 'suanfan', 'manners'] as part (part)}
  <section class="card">
    <h2>{t(`manual.history.${part}.title`)}</h2>
    <Prose text={t(`manual.history.${part}.text`)} />
  </section>
{/each}

<style>
  section {
    margin-bottom: 0.75rem;
  }
</style>
