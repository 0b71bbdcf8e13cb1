<script module>
  export const areas = ['circle'];
</script>

<script lang="ts">
  import { useCode } from '../circle/api';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import type { PageProps } from '../lib/router.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';

  let { path }: PageProps = $props();

  const moving = latest(() => useCode(path[0] ?? '', { replace: true }));
</script>

<Page title={t('circle.code.title')}><Awaiting answer={moving} /></Page>
