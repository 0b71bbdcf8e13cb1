<!-- The frame of every page but the table: a bar with the way back and the language, then a column of content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { fit } from './fit';
  import LanguageSwitch from './LanguageSwitch.svelte';

  interface Props {
    title: string;
    /** Where the back arrow leads, or what it does; null for none. */
    back?: string | (() => void) | null;
    wide?: boolean;
    /** Buttons at the right of the bar. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, back = '#/', wide = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · {t('ui.name')}</title></svelte:head>

<header class="felt no-print">
  <div class={['column', { wide }]}>
    {#if back}
      <Button
        kind="quiet"
        icon="back"
        aria-label={t('ui.back')}
        {...typeof back === 'string' ? { href: back } : { onclick: back }}
      />{/if}
    <h1 class={{ first: !back }} {@attach fit}>{title}</h1>
    {@render actions?.()}
    <LanguageSwitch />
  </div>
</header>
<main class={['column', { wide }]}>{@render children()}</main>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 10;
    padding-top: env(safe-area-inset-top);
    background: linear-gradient(#11513d, #0c3f2f);
    box-shadow: 0 1px 6px #0005;
  }
  .column {
    max-width: 46rem;
    margin-inline: auto;
  }
  .wide {
    max-width: 72rem;
  }
  header div {
    display: flex;
    align-items: center;
    height: 3rem;
    padding-inline: 0.25rem;
  }
  h1 {
    flex: 1;
    margin: 0;
    max-height: 2.4rem;
    overflow: hidden;
    font-size: 1.1rem;
    line-height: 1.15;
  }
  .first {
    padding-left: 0.75rem;
  }
  main {
    padding: 0.75rem 0.75rem max(1.5rem, env(safe-area-inset-bottom));
  }
</style>
