<script lang="ts" module>
  export const areas = ['challenge', 'house', 'table', 'score', 'coach'];
</script>

<script lang="ts">
  import ChallengePage from '../challenge/ChallengePage.svelte';
  import { idOf } from '../challenge/challenges';
  import Deals from '../challenge/Deals.svelte';
  import LinkPage from '../challenge/LinkPage.svelte';
  import type { PageProps } from '../lib/router.svelte';

  let { path }: PageProps = $props();

  const [first, seed] = $derived(path);
</script>

{#key path.join('/')}
  {#if !first}
    <Deals />
  {:else if seed && !/^\d/.test(first)}
    <ChallengePage id={idOf({ preset: first }, seed)} />
  {:else}
    <LinkPage code={first} />
  {/if}
{/key}
