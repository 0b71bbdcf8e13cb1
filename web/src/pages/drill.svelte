<script lang="ts" module>
  export const areas = ['learn', 'table', 'score', 'calc', 'coach'];
</script>

<script lang="ts">
  import DrillPage from '../learn/DrillPage.svelte';
  import type { PageProps } from '../lib/router.svelte';

  let { path, query }: PageProps = $props();

  const [kind = 'mixed'] = $derived(path);
</script>

{#key kind}<DrillPage {kind} game={query.get('game')} />{/key}
