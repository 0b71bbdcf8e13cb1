<!-- Keep a rule set: under a name in this browser, or as a house-rules file. -->
<script lang="ts">
  import type { RulesFile } from '../generated/wire';
  import { request } from '../lib/http';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { keepSet, ownName, ownSets } from './own.svelte';
  import type { RuleSet } from './ruleset';

  let { value, onchange }: { value: RuleSet; onchange: (rules: RuleSet) => void } = $props();

  let typed = $state('');
  let chooser: HTMLInputElement;

  const name = $derived(typed.trim());
  const taken = $derived(ownSets().some((set) => set.name === name));

  function keep(event: SubmitEvent) {
    event.preventDefault();
    if (keepSet(name, value)) toast(t('house.kept', { name }));
    else toast(t('house.not_kept'), 'error');
    typed = '';
  }

  async function download() {
    const { text } = await request<RulesFile>('/api/rules/write', { body: value });
    const link = document.createElement('a');
    link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
    link.download = `${ownName(value) ?? value.preset}.toml`;
    link.click();
  }

  async function open() {
    const file = chooser.files?.[0];
    chooser.value = '';
    if (!file) return;
    onchange(await request<RuleSet>('/api/rules/read', { body: file }));
    typed = file.name.replace(/\.\w+$/, '');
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
