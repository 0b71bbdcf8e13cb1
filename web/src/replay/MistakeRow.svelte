<script lang="ts">
  import Words from '../coach/Words.svelte';
  import { move, figure } from '../coach/words';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import type { KeptMistake } from './kept';

  let { mistake, when, ...way }: { mistake: KeptMistake; when: string; href?: string; onclick?: () => void } =
    $props();

  /** A pass says nothing without the tile that was let go. */
  const passed = $derived.by(() => {
    const [tile] = mistake.offers.flatMap((offer) => ('tile' in offer ? [offer.tile] : []));
    return mistake.action.type === 'pass' && tile ? [' ', [tile]] : [];
  });
</script>

<div data-mistake={mistake.move}>
  <span>
    <b><Words pieces={[...move(mistake.action), ...passed]} width={24} /></b>
    <span class="muted">
      {when} · {t(`coach.kind.${mistake.kind}`)} · {t('coach.review.cost', { cost: figure(mistake.cost) })}
    </span>
  </span>
  <Button kind="primary" {...way}>{t('coach.review.retry')}</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.45rem 0;
    border-top: 1px solid var(--line);
  }
  b {
    display: block;
  }
</style>
