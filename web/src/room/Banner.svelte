<!-- A line about the state of the table, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import type { IconName } from '../lib/ui/icons';

  interface Props {
    icon: IconName;
    text: string;
    alarm?: boolean;
    /** Screen readers do not announce it. */
    silent?: boolean;
    children?: Snippet;
  }

  let { icon, text, alarm = false, silent = false, children }: Props = $props();
</script>

<div class={['banner felt', { alarm }]} role={alarm ? 'alert' : silent ? 'timer' : 'status'}>
  <p><Icon name={icon} /><span>{text}</span></p>
  {#if children}<div class="buttons">{@render children()}</div>{/if}
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.3rem 0.75rem;
    max-width: 100%;
    padding: 0.35rem 0.5rem 0.35rem 0.75rem;
    border: 1px solid #f2c55c80;
    border-radius: var(--radius);
    background: #0b2a20f2;
    box-shadow: 0 3px 12px #0005;
    pointer-events: auto;
  }
  /* Above a table it is a bar, which takes as little height as it can. */
  :global(.banners) > .banner {
    flex-wrap: nowrap;
    gap: 6px;
    padding: 2px 4px 2px 8px;
    border-width: 0 0 1px;
    border-radius: 0;
    font-size: clamp(14px, 1em, 17px);
  }
  :global(.banners) .buttons {
    flex: none;
    flex-wrap: nowrap;
  }
  :global(.banners) .buttons > :global(.button) {
    --side: 36px;
    padding-inline: 0.5em;
    font-size: inherit;
  }
  .banner.alarm {
    border-color: #ffffff59;
    background: #96201a;
    /* Most lines are up again before this has shown. */
    animation: appear 0.2s 0.4s backwards;
  }
  p {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 0.45rem;
    margin: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
