<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pace } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Preferences from '../lib/ui/Preferences.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';

  interface Props {
    heading: string;
    pace: Pace;
    onpace?: (pace: Pace) => void;
    onlog: () => void;
    onclose: () => void;
    items?: Snippet<[close: () => void]>;
  }

  let { heading, pace, onpace, onlog, onclose, items }: Props = $props();

  const PACES: Pace[] = ['slow', 'normal', 'fast'];
</script>

<Sheet title={heading} {onclose}>
  <div class="menu">
    {@render items?.(onclose)}
    <div class="links">
      <Button icon="list" onclick={onlog}>{t('table.log.title')}</Button>
      <Button icon="book" href="#/manual">{t('table.manual')}</Button>
      <Button icon="home" href="#/">{t('ui.home')}</Button>
    </div>
    {#if onpace}
      <div class="pace">
        {t('table.pace.title')}
        <Segmented
          label={t('table.pace.title')}
          options={PACES.map((value) => ({ value, label: t(`table.pace.${value}`) }))}
          value={pace}
          onchange={onpace}
        />
      </div>
    {/if}
    <div><Preferences /></div>
    <p class="muted keys">{t('table.keys')}</p>
  </div>
</Sheet>

<style>
  .menu {
    display: grid;
    gap: 0.7rem;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .links > :global(*) {
    flex: 1 1 auto;
    padding-inline: 0.5em;
  }
  .pace {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 1rem;
  }
  .keys {
    margin: 0;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
