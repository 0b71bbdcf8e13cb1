<!-- The usual value of an option, and the others that it takes. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { loadCatalogue, presetOf } from '../rules/catalogue';
  import { presetRules, type OptionValue } from '../rules/ruleset';
  import { phrase } from '../rules/words';

  let { family, key }: { family: string; key: string } = $props();

  const catalogue = latest(loadCatalogue);
  const option = $derived(catalogue.value?.families[family].options.find((option) => option.key === key));
  const usual = $derived(catalogue.value && presetOf(catalogue.value, presetRules(family))?.values[key]);
  const chosen = $derived<OptionValue[]>(usual === undefined ? [] : [usual].flat());
  const others = $derived([
    ...(option?.choices ?? [])
      .filter((value) => !chosen.includes(value))
      .map((value) => phrase(family, key, value)),
    ...(option?.span ? [t('manual.range', { low: option.span[0], high: option.span[1] })] : []),
  ]);
</script>

{#if option}
  {const comma = $derived(t(option.several ? 'ui.comma' : 'manual.semicolon'))}
  <dl class="pairs">
    <dt class="muted">{t('manual.values.usual')}</dt>
    <dd><b>{chosen.map((value) => phrase(family, key, value)).join(comma) || phrase(family, key, [])}</b></dd>
    <dt class="muted">{t(option.several ? 'manual.values.more' : 'manual.values.others')}</dt>
    <dd>{others.join(comma)}</dd>
  </dl>
{/if}

<style>
  dl {
    margin: 0.5rem 0 0;
    font-size: var(--small);
  }
</style>
