<script module>
  export const areas = ['circle', 'room', 'house', 'charts'];
</script>

<script lang="ts">
  import GamesPage from '../circle/GamesPage.svelte';
  import PersonPage from '../circle/PersonPage.svelte';
  import { ownSource, selectionIn } from '../circle/source';
  import type { PageProps } from '../lib/router.svelte';

  let { path, query }: PageProps = $props();

  const source = ownSource();
  const selection = $derived({ ...selectionIn(query), row: source.you });
</script>

{#if path[0] === 'games'}<GamesPage {source} {selection} />{:else}<PersonPage {source} {selection} />{/if}
