<script module>
  export const areas = ['room', 'house'];
</script>

<script lang="ts">
  import type { PageProps } from '../lib/router.svelte';
  import MatchPage from '../match/MatchPage.svelte';

  let { path }: PageProps = $props();
</script>

{#key path[0]}<MatchPage id={path[0] ?? '-'} />{/key}
