<!-- House rules in plain sentences, with one payment worked out. What differs from the preset is marked. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { checkRules, loadCatalogue } from './catalogue';
  import LookupError from './LookupError.svelte';
  import NoExpert from './NoExpert.svelte';
  import type { RuleSet } from './ruleset';
  import { phrase, sectionsOf } from './words';
  import WorkedPayment from './WorkedPayment.svelte';

  let { rules }: { rules: RuleSet } = $props();

  const lookup = latest(() => Promise.all([rules, checkRules(rules), loadCatalogue()]));
</script>

<LookupError {lookup} />
{#if lookup.value}
  {const [{ preset, options: changes }, checked, catalogue] = $derived(lookup.value)}
  {const { family, values, idle } = $derived(checked)}
  <p>{t(`house.about.${family}`)}</p>
  <NoExpert {family} />
  <dl>
    {#each sectionsOf(family, catalogue.families[family].options) as section (section.id)}
      <dt>{t(`options.${family}.${section.id}.section`)}</dt>
      <dd>
        {#each section.options.filter(({ key }) => !idle[key]) as { key } (key)}
          <svelte:element this={key in changes ? 'mark' : 'span'}>
            {t('house.sentence', { phrase: phrase(family, key, values[key]) })}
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
    display: grid;
    grid-template-columns: fit-content(5.5em) 1fr;
    margin: 0;
  }
  dt,
  dd {
    margin: 0;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  dt {
    padding-right: 0.75rem;
    color: var(--accent);
    font-weight: 600;
  }
  dd :global(mark) {
    background: #f2c55c66;
    color: inherit;
    font-weight: 600;
  }
</style>
