<!-- A table's house rules as one page, with a line for each player's name. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchFormSpec } from '../calc/api';
  import { t } from '../lib/i18n.svelte';
  import { rewrite } from '../lib/router.svelte';
  import { latest } from '../lib/latest.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { printPage } from '../lib/ui/export.svelte';
  import { printLink, rulesAt } from '../rules/address';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { rulesName } from '../rules/words';

  let { query }: { query: URLSearchParams } = $props();

  let rules = $state.raw(untrack(() => rulesAt(query)));
  const inputs = latest(() => fetchFormSpec(rules));
</script>

<div class="no-print controls">
  <RulesPicker bind:value={rules} onchange={(chosen) => rewrite(printLink(chosen))} />
  <Button kind="primary" icon="print" onclick={printPage}>{t('manual.print.print')}</Button>
</div>
<article class="card" id="house-rules">
  <h2>{t('manual.print.heading')} · {rulesName(rules)}</h2>
  <RulesSummary {rules} />
  <h3>{t('manual.print.agreed')}</h3>
  <div class="names">
    {#each { length: inputs.value?.players ?? 0 }, place (place)}<span></span>{/each}
  </div>
</article>
<p class="no-print muted">{t('manual.print.help')}</p>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    margin-bottom: 0.75rem;
  }
  .names {
    display: flex;
    gap: 1rem;
  }
  span {
    flex: 1;
    height: 2.25rem;
    border-bottom: 1px solid var(--ink);
  }
  @media print {
    /* Large type is for the screen; the page has to stay one page. */
    :global(html:has(#house-rules)) {
      font-size: 12px !important;
      line-height: 1.35;
    }
    :global(body:has(#house-rules)) {
      background: none;
    }
    :global(main:has(#house-rules)) {
      max-width: none !important;
      padding: 0 !important;
    }
    article {
      padding: 0;
      background: none;
      box-shadow: none;
      print-color-adjust: exact;
    }
  }
</style>
