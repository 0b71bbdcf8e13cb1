<!-- This browser's settings, for the home page and the table's menu. -->
<script lang="ts">
  import { language, LANGUAGES, setLanguage, t, type Language } from '../i18n.svelte';
  import { settings } from '../settings.svelte';
  import { showsNumerals } from '../tiles/names';
  import Segmented from './Segmented.svelte';
  import Toggle from './Toggle.svelte';

  const languages = Object.entries(LANGUAGES).map(([tag, label]) => ({ value: tag as Language, label }));
</script>

<Segmented label={t('ui.language')} options={languages} value={language()} onchange={setLanguage} />
<Toggle label={t('ui.sound')} bind:checked={settings.sound} />
<Toggle label={t('ui.large')} help={t('ui.large_help')} bind:checked={settings.large} />
<Toggle label={t('ui.numerals')} checked={showsNumerals()} onchange={(on) => (settings.numerals = on)} />
<Toggle label={t('ui.simple_hints')} help={t('ui.simple_hints_help')} bind:checked={settings.simpleHints} />
<Toggle label={t('ui.one_row')} help={t('ui.one_row_help')} bind:checked={settings.oneRow} />
