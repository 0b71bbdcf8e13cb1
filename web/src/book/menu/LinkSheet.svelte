<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { fetchLink } from '../api';
  import Notice from '../Notice.svelte';

  let { id, onclose }: { id: string; onclose: () => void } = $props();
</script>

<Sheet title={t('book.link.title')} {onclose}>
  {#await fetchLink(id)}
    <p class="muted">{t('ui.loading')}</p>
  {:then { url, qr, reachable }}
    {#if !reachable}<Notice text={t('book.link.unreachable')} />{/if}
    <div>
      <img src={qr} alt={t('book.link.qr')} />
      <p>{t('book.link.help')}</p>
    </div>
    <ShareLink {url} />
  {:catch error}
    <Notice alarm text={error.message} />
  {/await}
</Sheet>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 1rem;
    margin-bottom: 0.75rem;
  }
  img {
    flex: none;
    width: min(168px, 42vw);
    image-rendering: pixelated;
  }
</style>
