<!-- An evening, a month, a year or all time, with arrows to the nearest ones in which anything was played. -->
<script lang="ts">
  import type { PeriodState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { periodWords, SPANS } from './words';

  interface Props {
    shown: PeriodState;
    tonight: string;
    onperiod: (period: string) => void;
  }

  let { shown, tonight, onperiod }: Props = $props();

  const { period, earlier, later } = $derived(shown);
  const options = $derived(
    Object.entries(SPANS).map(([span, value]) => ({ value, label: t(`circle.span.${span}`) })),
  );

  function choose(length: number) {
    if (length <= period.length) onperiod(period.slice(0, length));
    else onperiod(length === SPANS.evening ? 'latest' : tonight.slice(0, length));
  }
</script>

<Stack row>
  <Segmented label={t('circle.span.label')} {options} value={period.length} onchange={choose} />
  {#if period}
    <div>
      <Button
        kind="quiet"
        icon="back"
        aria-label={t('circle.span.earlier')}
        disabled={!earlier}
        onclick={() => onperiod(earlier!)}
      />
      <b>{periodWords(period)}</b>
      <Button
        kind="quiet"
        icon="next"
        aria-label={t('circle.span.later')}
        disabled={!later}
        onclick={() => onperiod(later!)}
      />
    </div>
  {/if}
</Stack>

<style>
  div {
    display: flex;
    align-items: center;
    min-width: min(16rem, 100%);
  }
  b {
    flex: 1;
    text-align: center;
  }
</style>
