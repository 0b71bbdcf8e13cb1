<!-- A book's house rules, or none. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Toggle from '../../lib/ui/Toggle.svelte';
  import RulesPicker from '../../rules/RulesPicker.svelte';
  import { presetRules, type RuleSet } from '../../rules/ruleset';
  import { NO_RULES } from '../draft';

  let { value = $bindable() }: { value: RuleSet } = $props();

  const none = $derived(value.preset === NO_RULES);
  let setAside: RuleSet = presetRules();

  function toggle(off: boolean) {
    if (off) [setAside, value] = [value, { preset: NO_RULES, options: {} }];
    else value = setAside;
  }
</script>

{#if !none}<RulesPicker {value} onchange={(chosen) => (value = chosen)} />{/if}
<Toggle label={t('book.new.no_rules')} checked={none} onchange={toggle} />
