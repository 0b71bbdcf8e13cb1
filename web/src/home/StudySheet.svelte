<!-- The pages for getting better at the game. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { IconName } from '../lib/ui/icons';
  import ListRow from '../lib/ui/ListRow.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';

  const PAGES: Record<string, IconName> = { learn: 'hint', progress: 'chart', study: 'edit' };

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t('home.page.study')} {onclose}>
  <Stack>
    {#each Object.entries(PAGES) as [page, icon] (page)}
      <ListRow
        href="#/{page}"
        {icon}
        title={t(`home.study.${page}.title`)}
        facts={[t(`home.study.${page}.note`)]}
        wraps
      />
    {/each}
  </Stack>
</Sheet>
