<script lang="ts">
  import type { CheckedRules } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import SettlementView from '../score/SettlementView.svelte';

  let { checked }: { checked: CheckedRules } = $props();

  const name = (seat: number) => t(`house.player.${seat}`);
</script>

<section class="example">
  <h3>{t('house.example')}</h3>
  <SettlementView settlement={checked.example} family={checked.family} {name} />
</section>

<style>
  section {
    break-inside: avoid;
  }
  h3 {
    margin: 1rem 0 0.5rem;
    font-size: 1rem;
  }
</style>
