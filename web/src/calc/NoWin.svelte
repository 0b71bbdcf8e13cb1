<!-- Why fourteen tiles do not win, and the change of rules under which they would. -->
<script lang="ts">
  import type { Refusal, Remedy } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { faultText } from '../lib/transport/fault-text';
  import Button from '../lib/ui/Button.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { loadCatalogue, presetOf } from '../rules/catalogue';
  import { withOptions, type RuleSet } from '../rules/ruleset';
  import { phrase } from '../rules/words';
  import { manualLink, refusalText } from '../score/words';

  interface Props {
    refusal: Refusal;
    remedy?: Remedy | null;
    rules: RuleSet;
    family: string;
    onrules: (rules: RuleSet) => void;
  }

  let { refusal, remedy, rules, family, onrules }: Props = $props();

  const change = $derived(remedy ? phrase(family, remedy.option, remedy.added ?? remedy.value) : '');

  async function apply({ option, value }: Remedy) {
    const notice = t('calc.answer.changed', { rule: change });
    try {
      const preset = presetOf(await loadCatalogue(), rules);
      if (preset) onrules(withOptions(rules, preset, { [option]: value }));
      toast(notice);
    } catch (error) {
      toast(faultText(error), 'error');
    }
  }
</script>

<section class="card" aria-label={t('calc.answer.no_win')}>
  <h2>{t('calc.answer.no_win')}</h2>
  <p>
    {refusalText(refusal)}
    <a href={manualLink(family, refusal.option ?? 'win', rules)}>{t('calc.answer.rule')}</a>
  </p>
  {#if remedy}
    <div>
      <p><span class="muted">{t('calc.answer.remedy')}</span><br /><b>{change}</b></p>
      <Button kind="primary" onclick={() => apply(remedy)}>{t('calc.answer.try')}</Button>
    </div>
  {/if}
</section>

<style>
  h2 {
    color: var(--danger);
  }
  p {
    flex: 1;
    margin: 0;
  }
  a {
    white-space: nowrap;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-top: 0.5rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
