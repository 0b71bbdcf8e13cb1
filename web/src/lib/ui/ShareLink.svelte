<!-- A link to pass on, to copy or, if it has a `qr`, to scan. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { copyText } from './export.svelte';

  interface Props {
    url: string;
    qr?: string | null;
    /** A sentence with the link in it, which is copied in its place. */
    invitation?: string;
    children?: Snippet;
  }

  let { url, qr, invitation, children }: Props = $props();
</script>

{#if qr || children}
  <div class="scan">
    {#if qr}<img src={qr} alt={t('share.qr')} />{/if}
    {#if children}<span>{@render children()}</span>{/if}
  </div>
{/if}
<div>
  <input
    value={url}
    readonly
    aria-label={t('share.link')}
    onfocus={(event) => event.currentTarget.select()}
  />
  <Button kind="primary" icon="copy" onclick={() => copyText(invitation || url)}>
    {t(invitation ? 'share.copy_invitation' : 'share.copy')}
  </Button>
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
  input {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .scan {
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    margin-bottom: 0.75rem;
  }
  img {
    width: min(168px, 42vw);
    image-rendering: pixelated;
  }
  span {
    flex: 1 1 8rem;
  }
</style>
