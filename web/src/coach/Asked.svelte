<!-- The coach's advice on one decision: on a card in `box`, or else bare. It asks once. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Advice } from '../generated/wire';
  import { addLayer } from '../lib/history';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import type { Box } from '../table/board/geometry';
  import Awaited from './Awaited.svelte';
  import CoachCard from './CoachCard.svelte';

  interface Props {
    ask: () => Promise<Advice>;
    box?: Box;
    onclose: () => void;
    children: Snippet<[Advice]>;
  }

  let { ask, box, onclose, children }: Props = $props();

  const answer = latest(() => untrack(ask));

  const covers = $derived(!!box);
  $effect(() => {
    if (covers) return addLayer({ dismiss: () => onclose() });
  });
</script>

{#snippet told()}<Awaited {answer} {children} />{/snippet}

{#if box}
  <CoachCard {box} title={t('coach.title')} offered={answer.value?.offered} {onclose} children={told} />
{:else}
  {@render told()}
{/if}
