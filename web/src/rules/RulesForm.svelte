<!-- Start from a preset, and change what this table plays differently. -->
<script lang="ts">
  import type { Option } from '../generated/wire';
  import type { HttpError } from '../lib/transport';
  import { listed, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { checkRules, loadCatalogue, presetOf } from './catalogue';
  import KeepRules from './KeepRules.svelte';
  import OptionField from './OptionField.svelte';
  import { ownName } from './own.svelte';
  import { fits, presetRules, valuesOf, withOptions, type OptionValue, type RuleSet } from './ruleset';
  import StartingPoints from './StartingPoints.svelte';
  import { phrase, sectionsOf } from './words';
  import WorkedPayment from './WorkedPayment.svelte';

  interface Props {
    value: RuleSet;
    /** Options that cannot be changed here, each with the reason. */
    fixed?: Record<string, string>;
    /** What has been typed as a name for these rules, and not yet kept. */
    name?: string;
    /** Told whether the server refuses the rules as they now stand. */
    onverdict?: (refused: boolean) => void;
  }

  let { value = $bindable(), fixed = {}, name = $bindable(''), onverdict }: Props = $props();

  // Asked apart, so that rules which the server refuses can still be put right.
  const listing = latest(loadCatalogue);
  const checking = latest(() => checkRules(value));

  const catalogue = $derived(listing.value);
  const checked = $derived(checking.value);
  const preset = $derived(catalogue && presetOf(catalogue, value));
  const family = $derived(preset?.family ?? '');
  const values = $derived(preset ? valuesOf(value, preset) : {});
  /** The number of players, where a match has settled it. */
  const players = $derived(fixed.players ? Number(values.players ?? preset?.players) : undefined);
  /** By family, the changes made so far. They follow the user from one preset to another. */
  const edits: Record<string, RuleSet['options']> = {};

  $effect(() => onverdict?.((checking.error as HttpError | undefined)?.status === 400));

  /** Take up other rules, with whatever is fixed left as it stands. */
  function adopt(rules: RuleSet, withEdits = false) {
    const next = presetOf(catalogue!, rules)!;
    if (players && !fits(next, players)) return toast(fixed.players, 'error');
    if (ownName(value) === undefined) edits[family] = { ...edits[family], ...value.options };
    const held = Object.keys(fixed).map((key) => [key, key === 'players' ? players : values[key]]);
    value = withOptions(rules, next, {
      ...(withEdits ? edits[next.family] : {}),
      ...Object.fromEntries(held),
    });
  }

  function reset() {
    adopt(presetRules(value.preset));
    delete edits[family];
  }

  function change(key: string, next: OptionValue) {
    delete edits[family]?.[key];
    value = withOptions(value, preset!, { [key]: next });
  }

  function whyIdle(key: string): string | undefined {
    const causes = checked?.idle[key];
    if (!causes) return fixed[key];
    const names = causes.map((cause) => t('house.quoted', { name: t(`options.${family}.${cause}.name`) }));
    return t('house.idle', { names: listed(names) });
  }

  function gist(options: Option[]): string {
    const working = options.filter(({ key }) => !checked?.idle[key]);
    return working.map(({ key }) => phrase(family, key, values[key])).join(' · ');
  }
</script>

{#snippet fields(options: Option[])}
  {#each options as option (option.key)}
    <OptionField
      {family}
      {option}
      value={values[option.key]}
      usual={preset!.values[option.key]}
      idle={whyIdle(option.key)}
      onchange={(next) => change(option.key, next)}
    />
  {/each}
{/snippet}

{#if catalogue}
  <StartingPoints
    presets={catalogue.presets}
    {value}
    {players}
    onpreset={(id) => adopt(presetRules(id), true)}
    onown={adopt}
    onreset={Object.keys(value.options).some((key) => !fixed[key]) ? reset : undefined}
  />
{/if}
<div class="verdict"><Awaiting answer={catalogue ? checking : listing} /></div>
{#if catalogue && preset}
  {const { options, common } = $derived(catalogue.families[family])}
  {const folded = $derived(sectionsOf(family, options, common))}
  <div class="card common" data-section="common">
    {@render fields(common.map((key) => options.find((option) => option.key === key)!))}
  </div>
  {#if folded.length}<h3>{t('house.other_heading')}</h3>{/if}
  {#each folded as section (section.id)}
    {const changes = $derived(section.options.filter(({ key }) => key in value.options).length)}
    <details class="card" data-section={section.id}>
      <summary>
        <span class="words">
          <b>{t(`options.${family}.${section.id}.section`)}</b>
          {#if changes}<mark>{t('house.changes', { count: changes })}</mark>{/if}
          <span class="gist muted">{gist(section.options)}</span>
        </span>
        <span class="arrow"><Icon name="down" /></span>
      </summary>
      {@render fields(section.options)}
    </details>
  {/each}
  {#if checked}<WorkedPayment {checked} links={false} stale={checking.pending} />{/if}
  <h3>{t('house.keep_heading')}</h3>
  <KeepRules {value} bind:typed={name} onchange={adopt} />
{/if}

<style>
  .verdict {
    position: sticky;
    z-index: 1;
    top: -0.25rem;
    background: var(--ground);
  }
  .common > :global(:first-child) {
    border-top: 0;
  }
  .common,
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
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .gist {
    display: block;
  }
  [open] .arrow {
    transform: rotate(180deg);
  }
</style>
