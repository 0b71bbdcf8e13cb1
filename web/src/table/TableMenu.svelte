<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pace } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Preferences from '../lib/ui/Preferences.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import FullScreen from './board/FullScreen.svelte';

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
  <Stack>
    {@render items?.(onclose)}
    <Stack row>
      <Button icon="list" onclick={onlog}>{t('table.log.title')}</Button>
      <Button icon="book" href="#/manual">{t('table.manual')}</Button>
      <Button icon="home" href="#/">{t('ui.home')}</Button>
      <FullScreen named />
    </Stack>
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
    <p class="muted for-keyboard">{t('table.keys')}</p>
  </Stack>
</Sheet>

<style>
  .pace {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 1rem;
  }
</style>
