<!-- The table's own birds, by rank or as whole tiles, and whether the wall could supply them. -->
<script lang="ts">
  import type { WinEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { birdCount, birdRanks, type Setting } from '../draft';
  import { takesHits } from '../hits';
  import BirdHits from './BirdHits.svelte';
  import Birds from './Birds.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import SideButton from './SideButton.svelte';

  let { entry = $bindable(), setting, last }: { entry: WinEntry; setting: Setting; last: boolean } = $props();

  const { form } = $derived(setting);
  let options = $state(!!entry.wall_short);
  let asTiles = $state(!!entry.birds?.some((bird) => typeof bird === 'string' && !bird.endsWith('z')));
</script>

<Birds
  label={t(last ? 'book.birds.seabed' : 'book.birds.label')}
  birds={entry.birds}
  count={last ? 1 : birdCount(entry, form)}
  ranks={birdRanks(form)}
  kinds={asTiles ? form.kinds : undefined}
  onchange={(birds) => ([entry.birds, entry.hits] = [birds, undefined])}
>
  {#snippet aside()}
    <SideButton aria-expanded={options} onclick={() => (options = !options)}>
      {t('book.birds.options')}
    </SideButton>
  {/snippet}
</Birds>
{#if options}
  <KeyGroup>
    <Key chip on={asTiles} onclick={() => (asTiles = !asTiles)}>{t('book.birds.as_tiles')}</Key>
    {#if !last && form.birds > Number(form.birds_repeat)}
      <Key chip on={!!entry.wall_short} onclick={() => (entry.wall_short = !entry.wall_short)}>
        {t('book.birds.short')}
      </Key>
      {#if entry.wall_short && form.birds_repeat}<span class="muted">{t('book.birds.short_help')}</span>{/if}
    {/if}
  </KeyGroup>
{/if}
{#if takesHits(entry, form)}<BirdHits bind:entry {setting} />{/if}
