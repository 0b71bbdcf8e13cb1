<!-- A hand laid out in its groups, with the one that is spoken of lit. -->
<script lang="ts">
  import type { Cluster } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Tile from '../lib/tiles/Tile.svelte';

  let { groups }: { groups: readonly Cluster[] } = $props();
</script>

<ul aria-label={t('coach.simple.groups')} data-groups>
  {#each groups as { kind, tiles, marked }, place (place)}
    <li class={kind} data-marked={marked ? '' : null}>
      {#each tiles as tile, at (at)}
        <Tile {tile} width={settings.large ? 30 : 26} lit={marked} wild={kind === 'wild'} />
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
  }
  ul {
    gap: 0.3rem 0.55rem;
    margin: 0.3rem 0;
  }
  /* The line tells a finished group from one that is begun, and a tile alone has none. */
  li {
    padding-bottom: 3px;
    border-bottom: 3px solid var(--accent);
  }
  .pair,
  .part {
    border-bottom-style: dotted;
  }
  .single,
  .wild {
    border-color: transparent;
  }
</style>
