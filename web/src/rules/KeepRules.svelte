<!-- Keep a rule set: under a name in this browser, or as a house-rules file. -->
<script lang="ts">
  import { request } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { saveText } from '../lib/ui/export.svelte';
  import FileButton from '../lib/ui/FileButton.svelte';
  import LineForm from '../lib/ui/LineForm.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { isRefused } from './catalogue';
  import { keepSet, ownName, ownSets } from './own.svelte';
  import type { RuleSet } from './ruleset';

  interface Props {
    value: RuleSet;
    typed: string;
    onchange: (rules: RuleSet) => void;
  }

  let { value, typed = $bindable(), onchange }: Props = $props();

  const name = $derived(typed.trim());
  const taken = $derived(ownSets().some((set) => set.name === name));

  async function keep() {
    const [rules, under] = [value, name];
    if (await isRefused(rules)) {
      toast(t('house.refused'), 'error');
      return false;
    }
    if (under) keepSet(under, rules);
    return true;
  }

  async function download() {
    const { text } = await request('POST /api/rules/write', { body: value });
    saveText(`${ownName(value) ?? value.preset}.toml`, text, 'application/toml');
  }

  async function open(file: File) {
    const rules = await request('POST /api/rules/read', { body: file });
    const stem = file.name.replace(/\.\w+$/, '').slice(0, 24);
    onchange(rules);
    // A typed name is kept when the form closes, so none is suggested that would replace another set.
    if (!ownName(rules) && !ownSets().some((set) => set.name === stem)) typed = stem;
    toast(t('house.opened', { name: file.name }));
  }

  const report = (error: Error) => toast(error.message, 'error');
</script>

<Stack>
  <LineForm
    label={t('house.name')}
    action={t(taken ? 'house.replace' : 'house.keep')}
    placeholder={t('house.name_hint')}
    maxlength={24}
    bind:value={typed}
    onsend={keep}
  />
  <Stack row>
    <Button size="small" icon="download" onclick={() => download().catch(report)}>
      {t('house.download')}
    </Button>
    <FileButton paste size="small" onfile={(file) => open(file).catch(report)}>{t('house.open')}</FileButton>
  </Stack>
</Stack>
