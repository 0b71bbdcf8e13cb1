<!-- How far the reviews of some hands have come, or why they stopped. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import type { ReviewQueue } from './review-queue.svelte';

  let { queue }: { queue: ReviewQueue } = $props();
</script>

{#if queue.error}
  <Fault error={queue.error} retry={queue.retry} />
{:else if queue.tried < queue.total}
  <label class="muted">
    {t('coach.review.working_on', { hand: queue.tried + 1, hands: queue.total })}
    <progress value={queue.tried} max={queue.total}></progress>
  </label>
{/if}

<style>
  progress {
    display: block;
    width: 100%;
    margin-bottom: 0.5rem;
    accent-color: var(--accent);
  }
</style>
