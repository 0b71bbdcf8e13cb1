<script module>
  export const areas = ['circle', 'room', 'house', 'charts', 'book', 'scorebook', 'score'];
</script>

<script lang="ts">
  import CirclePage from '../circle/CirclePage.svelte';
  import type { PageProps } from '../lib/router.svelte';

  let { path, query }: PageProps = $props();

  // A chat may have taken the next word or a full stop for part of the link.
  const [, id, token = ''] = $derived(/^([a-z]{0,20})(?:\.([a-z]{0,20}))?/.exec(path[0] ?? '')!);
</script>

{#key id}<CirclePage id={id || '-'} {token} path={path.slice(1)} {query} />{/key}
