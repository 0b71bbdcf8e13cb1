<!-- The hand so far, the latest line at the foot. -->
<script lang="ts">
  import type { Sighting } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import type { SeatName } from '../score/words';
  import { describe } from './narration';

  let { events, family, name }: { events: readonly Sighting[]; family: string; name: SeatName } = $props();
</script>

<!-- A reversed column stays scrolled to its end by itself. -->
<div class="log">
  <ol aria-label={t('table.log.title')}>
    {#each events as event, place (place)}
      {const line = $derived(describe(event, family, name))}
      {#if line}
        <li class={event.type}>{line.text} <Tiles tiles={line.tiles} width={18} /></li>
      {/if}
    {/each}
  </ol>
</div>

<style>
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 100%;
    overflow-y: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--line) transparent;
  }
  ol {
    font-size: var(--small);
  }
  li {
    padding: 2px 0;
    overflow-wrap: anywhere;
  }
  .drew,
  .rolled {
    color: var(--muted);
  }
  .paid,
  .called_falsely {
    color: var(--gain);
    font-weight: 600;
  }
</style>
