<!-- The result as an image in a sheet: to download, or to long-press where a browser cannot download. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { inApp } from '../lib/ui/export.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { summaryOf } from './layout';
  import { paint, type Result } from './picture';

  let { onclose, ...result }: Result & { onclose: () => void } = $props();

  const { title, subtitle, series } = $derived(result);
  const picture = $derived(paint(result));
</script>

<Sheet title={t('charts.image')} {onclose}>
  <img src={picture} alt="{title} ({subtitle}): {summaryOf(series)}" />
  {#snippet footer()}
    <span class="muted">{t('charts.long_press')}</span>
    {#if !inApp}<Button kind="primary" icon="download" href={picture} download="{title}.png">
        {t('charts.save')}
      </Button>{/if}
  {/snippet}
</Sheet>

<style>
  img {
    display: block;
    width: 100%;
    max-width: 24rem;
    margin-inline: auto;
    border-radius: var(--radius);
  }
  span {
    flex: 1;
  }
</style>
