<!-- A link for the others at the table, to scan or to copy. -->
<script lang="ts">
  import type { Invite } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Fault from './Fault.svelte';

  interface Props {
    title: string;
    help: string;
    link: Promise<Invite>;
    onclose: () => void;
  }

  let { title, help, link, onclose }: Props = $props();
</script>

<Sheet {title} {onclose}>
  {#await link}
    <p class="muted">{t('ui.loading')}</p>
  {:then { url, qr, reachable }}
    {#if !reachable}<p role="status">{t('calc.share.unreachable')}</p>{/if}
    <div>
      {#if qr}<img src={qr} alt={t('calc.share.qr')} />{/if}
      <p>{help}</p>
    </div>
    <ShareLink {url} />
  {:catch error}
    <Fault {error} />
  {/await}
</Sheet>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 1rem;
    margin-bottom: 0.75rem;
  }
  div p {
    flex: 1 1 8rem;
    margin: 0;
  }
  img {
    flex: none;
    width: min(168px, 42vw);
    image-rendering: pixelated;
  }
</style>
