<!-- How each preset differs from the usual rules of its family, read from the options' own data. -->
<script lang="ts">
  import { listed, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import { printLink } from '../rules/address';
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
    const named = (items: string[]) => listed(items.map((item) => phrase(family, key, item)));
    return Object.entries(lists)
      .filter(([, items]) => items.length)
      .map(([change, items]) => t(`manual.presets.${change}`, { items: named(items) }))
      .join(' ');
  }
</script>

<Prose text={t('manual.presets.intro')} />
<Awaiting answer={catalogue} />
{#each catalogue.value?.presets ?? [] as { id, family, values } (id)}
  {const usual = $derived(catalogue.value?.presets.find((preset) => preset.id === family)?.values ?? values)}
  <article class="card" id="preset/{id}">
    <h2>{t(`terms.preset.${id}`)}</h2>
    <Prose text={t(`terms.preset_help.${id}`)} />
    <dl class="pairs ruled">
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
    <a href={printLink(presetRules(id))}>{t('manual.presets.all')}</a>
  </article>
{/each}

<style>
  article {
    margin-top: 0.75rem;
  }
  dl {
    grid-template-columns: fit-content(38%) 1fr;
    margin: 0.5rem 0;
  }
</style>
