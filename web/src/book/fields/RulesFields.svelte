<script lang="ts">
  import type { RulesEntry } from '../../generated/wire';
  import RulesPicker from '../../rules/RulesPicker.svelte';
  import RulesSummary from '../../rules/RulesSummary.svelte';

  let { entry = $bindable() }: { entry: RulesEntry } = $props();

  const rules = $derived({ preset: entry.preset, options: entry.options ?? {} });
</script>

<RulesPicker value={rules} onchange={(chosen) => Object.assign(entry, chosen)} />
<RulesSummary {rules} />
