<!-- House rules in plain sentences, with one payment worked out. What differs from the preset is marked. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import { linkTermsTo } from '../score/links';
  import { checkRules, loadCatalogue } from './catalogue';
  import NoExpert from './NoExpert.svelte';
  import type { RuleSet } from './ruleset';
  import { sectionsOf, withAmounts } from './words';
  import WorkedPayment from './WorkedPayment.svelte';

  /** With `dealGoesRound`, what the rules say of who deals next is left out. */
  let { rules, dealGoesRound = false }: { rules: RuleSet; dealGoesRound?: boolean } = $props();

  const lookup = latest(() => Promise.all([rules, checkRules(rules), loadCatalogue()]));

  const saysWhoDeals = (key: string) => /^dealer_after_|_dealer$/.test(key);

  linkTermsTo(() => rules);
</script>

<Awaiting answer={lookup} />
{#if lookup.value}
  {const [{ preset, options: changes }, checked, catalogue] = $derived(lookup.value)}
  {const { family, idle } = $derived(checked)}
  {const options = $derived(catalogue.families[family].options)}
  {const unused = $derived(dealGoesRound ? options.map(({ key }) => key).filter(saysWhoDeals) : [])}
  {#if !dealGoesRound}<p>{t(`house.about.${family}`)}</p>{/if}
  <NoExpert {preset} />
  <dl class="pairs ruled">
    {#each sectionsOf(family, options, unused) as section (section.id)}
      <dt>{t(`options.${family}.${section.id}.section`)}</dt>
      <dd>
        {#each section.options.filter(({ key }) => !idle[key]) as { key } (key)}
          <svelte:element this={key in changes ? 'mark' : 'span'}>
            {t('house.sentence', { phrase: withAmounts(checked, key) })}
          </svelte:element>
        {/each}
      </dd>
    {/each}
  </dl>
  {#if Object.keys(changes).length}
    <p class="muted">{t('house.marked', { preset: t(`terms.preset.${preset}`) })}</p>
  {/if}
  <WorkedPayment {checked} />
{/if}

<style>
  p {
    margin: 0.4rem 0;
  }
  dl {
    grid-template-columns: fit-content(5.5em) 1fr;
  }
  dt {
    color: var(--accent);
    font-weight: 600;
  }
  dd :global(mark) {
    padding: 0;
    font-size: inherit;
    font-weight: 600;
  }
</style>
