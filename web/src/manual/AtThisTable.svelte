<!-- How the table that a reader came from has set some options, ahead of the manual's usual rules. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { checkRules } from '../rules/catalogue';
  import type { RuleSet } from '../rules/ruleset';
  import { withAmounts } from '../rules/words';

  let { rules, keys }: { rules: RuleSet; keys: string[] } = $props();

  const answer = latest(() => checkRules(rules));
  const checked = $derived(answer.value);
  const known = $derived(keys.filter((key) => checked && key in checked.values && !checked.idle[key]));
</script>

{#if checked && known.length}
  <section class="card" aria-label={t('manual.at_this_table')}>
    <h2>{t('manual.at_this_table')}</h2>
    {#each known as key (key)}
      <p><b>{t('house.sentence', { phrase: withAmounts(checked, key) })}</b></p>
    {/each}
    <p class="muted">{t('manual.usual_rules')}</p>
  </section>
{/if}
