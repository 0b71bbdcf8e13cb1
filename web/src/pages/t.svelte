<script module>
  export const areas = ['room', 'house', 'server', 'table', 'score'];
</script>

<script lang="ts">
  import type { PageProps } from '../lib/router.svelte';
  import { linkIn } from '../members/links';
  import RoomPage from '../room/RoomPage.svelte';

  let { path, query }: PageProps = $props();

  const link = $derived(linkIn(path[0] ?? ''));
</script>

{#key link}<RoomPage {link} sit={query.has('sit')} />{/key}
