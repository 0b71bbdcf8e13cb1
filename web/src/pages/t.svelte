<script module>
  export const areas = ['room', 'house', 'server', 'table', 'score'];
</script>

<script lang="ts">
  import type { PageProps } from '../lib/router.svelte';
  import { codeIn } from '../room/links';
  import RoomPage from '../room/RoomPage.svelte';

  let { path }: PageProps = $props();

  const code = $derived(codeIn(path[0] ?? ''));
</script>

{#key code}<RoomPage {code} />{/key}
