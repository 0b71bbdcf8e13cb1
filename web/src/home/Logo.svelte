<!-- The name of the game beside a fan of tiles, with the bird of the 1 of bamboo in front. It fills its room. -->
<script lang="ts">
  import { language, t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import { fit } from '../lib/ui/fit';

  const FAN = ['5m', '9p', '1s', '1p', '7z'];

  let width = $state(0);
  let height = $state(0);
  /** In pixels, for the motto and the space round it. */
  const line = $derived(settings.large ? 32 : 24);
  const tile = $derived(Math.min((height - line) / 2.95, width / 6.4, 96));
  /** In less room the fan goes, and then the motto. */
  const fanned = $derived(tile >= 30);
  const motto = $derived(height >= 40 + line);
  const size = $derived(fanned ? tile * 1.15 : Math.min(56, (height - (motto ? line : 0)) / 1.15));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="logo" style:--tile-width="{tile}px">
    {#if fanned}
      <div class="fan" aria-hidden="true">
        {#each FAN as tile, place (tile)}
          <span style:--turn={place - 2} style:z-index={2 - Math.abs(place - 2)}><Tile {tile} bare /></span>
        {/each}
      </div>
    {/if}
    <h1>
      <span class="name" lang="zh" style:font-size="{size}px">
        {language() === 'zh-Hant' ? '扎鳥' : '扎鸟'}
      </span>
      {#if motto}<span class="motto" {@attach fit}>{t('home.motto')}</span>{/if}
    </h1>
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 40px;
  }
  .logo {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
  }
  .fan {
    display: grid;
    height: calc(var(--tile-width) * 1.6);
    line-height: 0;
  }
  .fan span {
    grid-area: 1 / 1;
    align-self: start;
    transform: rotate(calc(var(--turn) * 12deg));
    transform-origin: 50% calc(var(--tile-width) * 5);
    filter: drop-shadow(0 4px 5px #0007);
    animation: spread 0.7s cubic-bezier(0.2, 0.9, 0.3, 1.1);
  }
  h1 {
    display: grid;
    justify-items: center;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    margin: 0;
    text-align: center;
  }
  .name {
    background: linear-gradient(#fff6d4 15%, #f2c55c 60%, #d8962a);
    -webkit-background-clip: text;
    background-clip: text;
    color: transparent;
    font: 700 1em / 1.15 var(--brush);
    letter-spacing: 0.06em;
    filter: drop-shadow(0 2px 2px #0008);
  }
  .motto {
    max-width: 100%;
    white-space: nowrap;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 400;
    text-shadow: 0 1px 2px #000;
  }
  @keyframes spread {
    from {
      transform: none;
    }
  }
</style>
