<!-- The result as an image in a sheet: to download, or to long-press where a browser cannot download. -->
<script lang="ts">
  import { signed, t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { inApp } from '../lib/ui/export.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { finalTotal } from './layout';
  import { paint, type Result } from './picture';

  let { onclose, ...result }: Result & { onclose: () => void } = $props();

  const { title, subtitle, series } = $derived(result);
  const picture = $derived(paint(result));
  const summary = $derived(series.map((one) => `${one.name} ${signed(finalTotal(one))}`).join(', '));
</script>

<Sheet title={t('charts.image')} {onclose}>
  <img src={picture} alt="{title} ({subtitle}): {summary}" />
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
