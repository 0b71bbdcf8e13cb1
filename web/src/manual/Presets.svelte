<!-- How each preset differs from the usual rules of its family, read from the options' own data. -->
<script lang="ts">
  import { rulesQuery } from '../calc/address';
  import Fault from '../calc/Fault.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { loadCatalogue } from '../rules/catalogue';
  import { presetRules, sameValue, type OptionValue } from '../rules/ruleset';
  import { phrase } from '../rules/words';
  import { manualLink } from '../score/words';
  import Prose from './Prose.svelte';

  const catalogue = latest(loadCatalogue);

  function difference(family: string, key: string, value: OptionValue, usual: OptionValue): string {
    if (!Array.isArray(value) || !Array.isArray(usual) || !value.length) return phrase(family, key, value);
    const lists = {
      also: value.filter((item) => !usual.includes(item)),
      without: usual.filter((item) => !value.includes(item)),
    };
    const named = (items: string[]) =>
      items.map((item) => phrase(family, key, item)).join(t('house.list_comma'));
    return Object.entries(lists)
      .filter(([, items]) => items.length)
      .map(([change, items]) => t(`manual.presets.${change}`, { items: named(items) }))
      .join(' ');
  }
</script>

<Prose text={t('manual.presets.intro')} />
{#if catalogue.error}<Fault error={catalogue.error} retry={catalogue.retry} />{/if}
{#each catalogue.value?.presets ?? [] as { id, family, values } (id)}
  {const usual = $derived(catalogue.value?.presets.find((preset) => preset.id === family)?.values ?? values)}
  <article class="card" id="preset/{id}">
    <h2>{t(`terms.preset.${id}`)}</h2>
    <Prose text={t(`terms.preset_help.${id}`)} />
    <dl>
      {#each Object.keys(values).filter((key) => !sameValue(values[key], usual[key])) as key (key)}
        <dt><a href={manualLink(family, key)}>{t(`options.${family}.${key}.name`)}</a></dt>
        <dd>
          {difference(family, key, values[key], usual[key])}
          {#if !Array.isArray(usual[key])}
            <div class="muted">{t('manual.usual', { value: phrase(family, key, usual[key]) })}</div>
          {/if}
        </dd>
      {/each}
    </dl>
    <a href="#/manual/print?{rulesQuery(presetRules(id))}">{t('manual.presets.all')}</a>
  </article>
{/each}

<style>
  article {
    margin-top: 0.75rem;
  }
  h2 {
    margin: 0;
    font-size: 1.2rem;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(38%) 1fr;
    margin: 0.5rem 0;
  }
  dt,
  dd {
    margin: 0;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  dt {
    padding-right: 0.75rem;
  }
</style>
