<!-- Keep a rule set: under a name in this browser, or as a house-rules file. -->
<script lang="ts">
  import type { RulesFile } from '../generated/wire';
  import { request } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { saveText } from '../lib/ui/export.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { keepSet, ownName, ownSets } from './own.svelte';
  import type { RuleSet } from './ruleset';

  interface Props {
    value: RuleSet;
    typed: string;
    onchange: (rules: RuleSet) => void;
  }

  let { value, typed = $bindable(), onchange }: Props = $props();

  let chooser: HTMLInputElement;

  const name = $derived(typed.trim());
  const taken = $derived(ownSets().some((set) => set.name === name));

  function keep(event: SubmitEvent) {
    event.preventDefault();
    keepSet(name, value);
    typed = '';
  }

  async function download() {
    const { text } = await request<RulesFile>('/api/rules/write', { body: value });
    saveText(`${ownName(value) ?? value.preset}.toml`, text, 'application/toml');
  }

  async function open() {
    const file = chooser.files?.[0];
    chooser.value = '';
    if (!file) return;
    const rules = await request<RuleSet>('/api/rules/read', { body: file });
    const stem = file.name.replace(/\.\w+$/, '').slice(0, 24);
    onchange(rules);
    // A typed name is kept when the form closes, so none is suggested that would replace another set.
    if (!ownName(rules) && !ownSets().some((set) => set.name === stem)) typed = stem;
    toast(t('house.opened', { name: file.name }));
  }

  const report = (error: Error) => toast(error.message, 'error');
</script>

<form onsubmit={keep}>
  <input bind:value={typed} maxlength="24" placeholder={t('house.name_hint')} aria-label={t('house.name')} />
  <Button type="submit" disabled={!name}>{t(taken ? 'house.replace' : 'house.keep')}</Button>
</form>
<div>
  <Button size="small" icon="download" onclick={() => download().catch(report)}>{t('house.download')}</Button>
  <Button size="small" icon="upload" onclick={() => chooser.click()}>{t('house.open')}</Button>
  <input bind:this={chooser} type="file" hidden onchange={() => open().catch(report)} />
</div>

<style>
  form,
  div {
    display: flex;
    gap: 0.5rem;
  }
  div {
    flex-wrap: wrap;
    margin-top: 0.6rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
