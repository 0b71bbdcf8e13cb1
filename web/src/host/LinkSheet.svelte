<!-- A link for the others at the table, to scan or to copy. -->
<script lang="ts">
  import type { Invite } from '../generated/wire';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Reach from './Reach.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can } from '../lib/transport';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';

  interface Props {
    title: string;
    help: string;
    ask: () => Promise<Invite>;
    /** Puts the link into a sentence. */
    invitation?: (url: string) => string;
    onclose: () => void;
  }

  let { title, help, ask, invitation, onclose }: Props = $props();

  const link = latest(() => ask());
</script>

<Sheet {title} {onclose}>
  <Awaiting answer={link} />
  {#if link.value}
    {const { url, qr, reachable } = $derived(link.value)}
    {#if can.share}<Reach {url} {reachable} onstale={link.retry} />{/if}
    <ShareLink {url} {qr} invitation={invitation?.(url)}>{help}</ShareLink>
  {/if}
</Sheet>
