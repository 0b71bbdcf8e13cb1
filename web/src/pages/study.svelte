<script lang="ts" module>
  export const areas = ['study', 'coach', 'table', 'score', 'calc', 'house'];
</script>

<script lang="ts">
  import type { PageProps } from '../lib/router.svelte';
  import StudyBoard from '../study/StudyBoard.svelte';

  let { query }: PageProps = $props();
</script>

{#key query}<StudyBoard {query} />{/key}
