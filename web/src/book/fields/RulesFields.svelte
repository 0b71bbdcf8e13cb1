<script lang="ts">
  import type { RulesEntry } from '../../generated/wire';
  import RulesSummary from '../../rules/RulesSummary.svelte';
  import { NO_RULES } from '../draft';
  import BookRules from './BookRules.svelte';

  let { entry = $bindable() }: { entry: RulesEntry } = $props();

  const rules = $derived({ preset: entry.preset, options: entry.options ?? {} });
</script>

<BookRules bind:value={() => rules, (chosen) => Object.assign(entry, chosen)} />
{#if entry.preset !== NO_RULES}<RulesSummary {rules} />{/if}
