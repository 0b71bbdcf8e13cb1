<script lang="ts">
  import { language, LANGUAGES, setLanguage, t, type Language } from '../i18n.svelte';
  import Icon from './Icon.svelte';

  const SHORT: Record<Language, string> = { 'zh-Hans': '简', 'zh-Hant': '繁', en: 'EN' };
</script>

<div class="no-print">
  <select
    aria-label={t('ui.language')}
    value={language()}
    onchange={(event) => setLanguage(event.currentTarget.value as Language)}
  >
    {#each Object.entries(LANGUAGES) as [tag, name] (tag)}
      <option value={tag} lang={tag}>{name}</option>
    {/each}
  </select>
  <span aria-hidden="true"><Icon name="globe" />{SHORT[language()]}</span>
</div>

<style>
  div {
    position: relative;
    flex: none;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 2.75rem;
    padding: 0 0.6rem;
    border-radius: var(--radius);
    font-size: var(--small);
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0;
    /* WebKit lets a native menu's widest option overflow it. */
    overflow: hidden;
    appearance: none;
    opacity: 0;
    cursor: pointer;
  }
  select:focus-visible + span {
    outline: 3px solid var(--focus);
  }
</style>
