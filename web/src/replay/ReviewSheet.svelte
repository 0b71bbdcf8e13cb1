<!-- One seat's costliest decisions. It keeps the answers back, so that each can be tried again. -->
<script lang="ts">
  import Awaited from '../coach/Awaited.svelte';
  import { t } from '../lib/i18n.svelte';
  import type { Latest } from '../lib/latest.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import type { KeptMistake, WholeReview } from './kept';
  import MistakeRow from './MistakeRow.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    answer: Latest<WholeReview>;
    name: string;
    onretry: (mistake: KeptMistake) => void;
    onclose: () => void;
  }

  let { answer, name, onretry, onclose }: Props = $props();
</script>

<Sheet title={t('coach.review.of', { name })} {onclose}>
  <Awaited {answer} meanwhile="coach.review.working">
    {#snippet children(review)}
      <Summary reviews={[review]} />
      {#each review.mistakes as mistake (mistake.move)}
        <MistakeRow
          {mistake}
          when={t('coach.review.turn', { ...mistake })}
          onclick={() => onretry(mistake)}
        />
      {/each}
    {/snippet}
  </Awaited>
</Sheet>
