<!-- What the coach would have said at a moment of the replay: on a card in `box`, or else bare. -->
<script lang="ts">
  import Awaited from '../coach/Awaited.svelte';
  import Choices from '../coach/Choices.svelte';
  import CoachCard from '../coach/CoachCard.svelte';
  import type { Moment } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import type { Box } from '../table/board/geometry';
  import { adviceAt, type OpenedRecord } from './record';

  interface Props {
    opened: OpenedRecord;
    moment: Moment;
    box?: Box;
    onclose: () => void;
  }

  let { opened, moment, box, onclose }: Props = $props();

  const answer = latest(() => adviceAt(opened, moment.move));
</script>

{#snippet told()}
  <Awaited {answer}>
    {#snippet children(advice)}<Choices {advice} played={moment.action} />{/snippet}
  </Awaited>
{/snippet}

{#if box}
  <CoachCard {box} title={t('coach.title')} offered={answer.value?.offered} {onclose} children={told} />
{:else}
  {@render told()}
{/if}
