<!-- An answer of the coach's, or that it is on its way, or why it did not come. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import type { Latest } from '../lib/latest.svelte';
  import Fault from '../lib/ui/Fault.svelte';

  interface Props {
    answer: Latest<T>;
    /** The locale key of the words to show meanwhile. */
    meanwhile?: string;
    children?: Snippet<[T]>;
  }

  let { answer, meanwhile = 'coach.thinking', children }: Props = $props();
</script>

<div class={{ stale: answer.pending && answer.value }} aria-live="polite" aria-busy={answer.pending}>
  {#if answer.error && !answer.pending}
    <Fault error={answer.error} retry={answer.retry} />
  {:else if answer.value}
    {@render children?.(answer.value)}
  {:else}
    <p class="muted">{t(meanwhile)}</p>
  {/if}
</div>

<style>
  p {
    margin: 0.6rem 0;
  }
</style>
