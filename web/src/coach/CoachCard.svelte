<!-- The coach's words on a card beside the table, which has `box` to share. The hand and the buttons can still be used. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { moreBelow } from '../lib/ui/more-below';
  import Aside from '../table/board/Aside.svelte';
  import type { Box } from '../table/board/geometry';
  import { isForTable } from '../table/controls/keys';

  interface Props {
    box: Box;
    title: string;
    /** The tiles to be claimed. The card may lie over the place where the table shows them. */
    offered?: readonly string[];
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { box, title, offered = [], onclose, children, footer }: Props = $props();
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && isForTable(event) && onclose()} />

<Aside>
  <section class={['paper', { low: box.h < 300 }]} aria-label={title} data-coach>
    <header>
      <h2>{title}</h2>
      {#if offered.length}
        <span data-offered>
          {t('coach.offered')}
          {#each offered as tile, at (at)}<Tile {tile} width={offered.length > 2 ? 24 : 32} lit />{/each}
        </span>
      {/if}
    </header>
    <Button kind="quiet" size="small" icon="close" aria-label={t('ui.close')} onclick={onclose} />
    <div class="body" {@attach moreBelow}>{@render children()}</div>
    {#if footer}<footer>{@render footer()}</footer>{/if}
  </section>
</Aside>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
    max-height: 100%;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 4px 18px #0009;
    font-size: 1rem;
    pointer-events: auto;
  }
  header,
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25rem;
  }
  header {
    justify-content: space-between;
    margin: 0 0.3rem 0 0.7rem;
  }
  span {
    padding-top: 4px;
    color: var(--muted);
    font-size: var(--small);
  }
  h2 {
    color: var(--accent);
    font-size: 1rem;
  }
  .body {
    --foot: 0.2rem;
    grid-column: 1 / -1;
    align-self: stretch;
    padding: 0 0.7rem var(--foot);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: flex-end;
    gap: 0.4rem;
    padding: 0.3rem 0.7rem;
    border-top: 1px solid var(--line);
  }
  /* A phone on its side has width and no height, so the choices stand side by side. */
  @media (min-aspect-ratio: 3/2) {
    .low {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto auto;
    }
    .low footer {
      grid-area: 1 / 2;
      padding: 2px 0.4rem;
      border: 0;
    }
    .low :global(ol) {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
      gap: 0 0.9rem;
    }
    .low :global(ol li) {
      padding-top: 0;
      border: 0;
    }
  }
</style>
