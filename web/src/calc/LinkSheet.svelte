<!-- A link for the others at the table, to scan or to copy. -->
<script lang="ts">
  import type { Invite } from '../generated/wire';
  import Reach from '../host/Reach.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can } from '../lib/transport';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Fault from './Fault.svelte';

  interface Props {
    title: string;
    help: string;
    ask: () => Promise<Invite>;
    onclose: () => void;
  }

  let { title, help, ask, onclose }: Props = $props();

  const link = latest(() => ask());
</script>

<Sheet {title} {onclose}>
  {#if link.value}
    {const { url, qr, reachable } = $derived(link.value)}
    {#if can.share}<Reach {url} {reachable} onstale={link.retry} />{/if}
    <div>
      {#if qr}<img src={qr} alt={t('calc.share.qr')} />{/if}
      <p>{help}</p>
    </div>
    <ShareLink {url} />
  {:else if link.error}
    <Fault error={link.error} retry={link.retry} />
  {:else}
    <p class="muted">{t('ui.loading')}</p>
  {/if}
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
