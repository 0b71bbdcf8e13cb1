<!-- Start from a preset, and change what this table plays differently. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { checkRules, loadCatalogue, presetOf } from './catalogue';
  import KeepRules from './KeepRules.svelte';
  import LookupError from './LookupError.svelte';
  import OptionField from './OptionField.svelte';
  import { valuesOf, withOption, type RuleSet } from './ruleset';
  import StartingPoints from './StartingPoints.svelte';
  import { phrase, sectionsOf, type Section } from './words';
  import WorkedPayment from './WorkedPayment.svelte';

  interface Props {
    value: RuleSet;
    /** Options that cannot be changed here, each with the reason. */
    fixed?: Record<string, string>;
  }

  let { value = $bindable(), fixed = {} }: Props = $props();

  // Asked apart, so that rules which the server refuses can still be put right.
  const listing = latest(loadCatalogue);
  const checking = latest(() => checkRules(value));

  const catalogue = $derived(listing.value);
  const checked = $derived(checking.value);
  const preset = $derived(catalogue && presetOf(catalogue, value));
  const family = $derived(preset?.family ?? '');
  const values = $derived(preset ? valuesOf(value, preset) : {});

  const replace = (rules: RuleSet) => (value = rules);

  function whyIdle(key: string): string | undefined {
    const causes = checked?.idle[key];
    if (!causes) return fixed[key];
    const names = causes.map((cause) => t('house.quoted', { name: t(`options.${family}.${cause}.name`) }));
    return t('house.idle', { names: names.join(t('house.list_comma')) });
  }

  function gist({ options }: Section): string {
    const working = options.filter(({ key }) => !checked?.idle[key]);
    return working.map(({ key }) => phrase(family, key, values[key])).join(' · ');
  }
</script>

{#if catalogue}
  <StartingPoints presets={catalogue.presets} {value} onchange={replace} />
{/if}
<LookupError lookup={catalogue ? checking : listing} />
{#if catalogue && preset}
  {#each sectionsOf(family, catalogue.families[family].options) as section (section.id)}
    {const changes = $derived(section.options.filter(({ key }) => key in value.options).length)}
    <details class="card" data-section={section.id}>
      <summary>
        <span class="words">
          <b>{t(`options.${family}.${section.id}.section`)}</b>
          {#if changes}<mark>{t('house.changes', { count: changes })}</mark>{/if}
          <span class="gist muted">{gist(section)}</span>
        </span>
        <span class="arrow"><Icon name="down" /></span>
      </summary>
      {#each section.options as option (option.key)}
        <OptionField
          {family}
          {option}
          value={values[option.key]}
          usual={preset.values[option.key]}
          idle={whyIdle(option.key)}
          onchange={(next) => replace(withOption(value, preset, option.key, next))}
        />
      {/each}
    </details>
  {/each}
  {#if checked}<WorkedPayment {checked} links={false} />{/if}
  <h3>{t('house.keep_heading')}</h3>
  <KeepRules {value} onchange={replace} />
{/if}

<style>
  details {
    margin-bottom: 0.5rem;
    padding: 0;
    overflow: hidden;
  }
  summary {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.55rem 0.9rem;
    outline-offset: -3px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  mark {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--gold);
    font-size: var(--small);
  }
  .gist {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [open] .arrow {
    transform: rotate(180deg);
  }
  h3 {
    margin: 1rem 0 0.5rem;
    font-size: 1rem;
  }
</style>
