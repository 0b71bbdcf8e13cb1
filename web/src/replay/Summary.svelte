<!-- How well some hands were played, in a sentence. -->
<script lang="ts">
  import { figure } from '../coach/words';
  import { t } from '../lib/i18n.svelte';
  import { sum } from '../lib/numbers';
  import type { KeptReview } from './kept';

  let { reviews }: { reviews: readonly KeptReview[] } = $props();

  const [decisions, sound, lost] = $derived(
    (['decisions', 'sound', 'lost'] as const).map((field) => sum(reviews.map((one) => one[field]))),
  );
  const verdict = $derived(!decisions ? 'none' : sound < decisions ? 'summary' : 'clean');
</script>

<p>
  {t(`coach.review.${verdict}`, { decisions, sound, lost: figure(lost) })}
  <span class="muted">{t('coach.review.fair')}</span>
</p>

<style>
  p {
    margin: 0 0 0.5rem;
  }
  span {
    display: block;
  }
</style>
