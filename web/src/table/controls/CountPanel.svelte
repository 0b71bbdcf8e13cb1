<!-- 报番: without assistance, a winner says what the hand is worth. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import type { Box } from '../board/geometry';
  import Question from './Question.svelte';

  interface Props {
    box: Box;
    values: number[];
    countdown: Snippet;
    oncount: (value: number) => void;
  }

  let { box, values, countdown, oncount }: Props = $props();

  const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
  const [least, most] = $derived([values[0], values[values.length - 1]]);
  let typed = $state<string | null>(null);
  // Chinese keyboards type full-width digits.
  const value = $derived(typed === null ? least : Number(typed.normalize('NFKC').trim() || NaN));
  const valid = $derived(values.includes(value));

  function step(by: number) {
    typed = String(Math.min(most, Math.max(least, (valid ? value : least) + by)));
  }
</script>

<Question
  {box}
  name="count"
  title={t('table.count.title')}
  help={valid ? t('table.count.help') : t('table.count.range', { least, most })}
  {countdown}
>
  <form
    onsubmit={(event) => {
      event.preventDefault();
      if (valid) oncount(value);
    }}
  >
    <Button icon="minus" aria-label={t('table.count.less')} onclick={() => step(-1)} />
    <input
      inputmode="numeric"
      aria-label={t('table.count.title')}
      aria-invalid={!valid}
      bind:value={() => typed ?? String(least), (text) => (typed = text)}
      onkeydown={({ key }) => key in STEPS && step(STEPS[key])}
      onfocus={(event) => event.currentTarget.select()}
    />
    <Button icon="plus" aria-label={t('table.count.more')} onclick={() => step(1)} />
    <Button kind="primary" type="submit" disabled={!valid}>{t('terms.action.count')}</Button>
  </form>
</Question>

<style>
  form {
    display: flex;
    gap: 5px;
  }
  form input:not([type]) {
    width: 64px;
    min-height: 44px;
    padding: 0;
    font-size: 22px;
    font-weight: 700;
    text-align: center;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
