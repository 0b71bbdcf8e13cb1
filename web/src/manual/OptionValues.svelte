<!-- The values that an option takes, with the usual one marked. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { loadCatalogue, presetOf } from '../rules/catalogue.svelte';
  import { presetRules } from '../rules/ruleset';
  import { phrase } from '../rules/words';

  let { family, key }: { family: string; key: string } = $props();

  const catalogue = latest(loadCatalogue);
  const option = $derived(catalogue.value?.options[family].find((option) => option.key === key));
  const usual = $derived(catalogue.value && presetOf(catalogue.value, presetRules(family))?.values[key]);
</script>

{#if option && usual !== undefined}
  {const chosen = $derived(Array.isArray(usual) ? usual : [usual])}
  <ul>
    {#each [...new Set([...chosen, ...option.choices])] as value (value)}
      <li class={{ usual: chosen.includes(value as never) }}>
        {chosen.includes(value as never)
          ? t('manual.usual', { value: phrase(key, value) })
          : phrase(key, value)}
      </li>
    {/each}
    {#if option.span}<li>{t('manual.range', { low: option.span[0], high: option.span[1] })}</li>{/if}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0.5rem 0 0;
    padding: 0;
    font-size: var(--small);
    list-style: none;
  }
  li {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
  }
  .usual {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
