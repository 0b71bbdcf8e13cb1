<script lang="ts" module>
  export const areas = ['learn', 'table', 'score', 'calc', 'coach', 'house'];
</script>

<script lang="ts">
  import Contents from '../learn/Contents.svelte';
  import LessonPage from '../learn/LessonPage.svelte';
  import type { PageProps } from '../lib/router.svelte';

  let { path }: PageProps = $props();

  const [family, name] = $derived(path);
</script>

{#if name}
  {#key `${family}/${name}`}<LessonPage {family} {name} />{/key}
{:else}
  <Contents />
{/if}
