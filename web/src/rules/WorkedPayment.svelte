<script lang="ts">
  import { untrack } from 'svelte';
  import type { CheckedRules } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { unlinkTerms } from '../score/links';
  import SettlementView from '../score/SettlementView.svelte';

  interface Props {
    checked: CheckedRules;
    /** Whether terms lead to the manual. In a form they must not, or its changes would be left behind. */
    links?: boolean;
    /** The rules have changed, and their payment is still being worked out. */
    stale?: boolean;
  }

  let { checked, links = true, stale = false }: Props = $props();

  if (!untrack(() => links)) unlinkTerms();

  const name = (seat: number) => t(`house.player.${seat}`);
</script>

<section class={['example', { unlinked: !links, stale }]} aria-busy={stale}>
  <h3>{t('house.example')}</h3>
  <SettlementView settlement={checked.example} family={checked.family} {name} />
</section>

<style>
  section {
    break-inside: avoid;
  }

  .unlinked :global(a) {
    text-decoration: none;
  }
  .unlinked :global(a svg) {
    display: none;
  }
</style>
