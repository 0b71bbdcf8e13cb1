<!-- The name of the game beside a fan of tiles, with the bird of the 1 of bamboo in front. -->
<script lang="ts">
  import { language, t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';

  const FAN = ['5m', '9p', '1s', '1p', '7z'];
</script>

<div class="logo">
  <div class="fan" aria-hidden="true">
    {#each FAN as tile, place (tile)}
      <span style:--turn={place - 2} style:z-index={2 - Math.abs(place - 2)}><Tile {tile} /></span>
    {/each}
  </div>
  <h1>
    <span class="name" lang="zh">{language() === 'zh-Hant' ? '扎鳥' : '扎鸟'}</span>
    <span class="motto">{t('home.motto')}</span>
  </h1>
</div>

<style>
  .logo {
    --tile-width: var(--logo-tile);
    display: grid;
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
    margin: 0;
    text-align: center;
  }
  .name {
    background: linear-gradient(#fff6d4 15%, #f2c55c 60%, #d8962a);
    -webkit-background-clip: text;
    background-clip: text;
    color: transparent;
    font: 700 calc(var(--tile-width) * 1.15) / 1.15 var(--brush);
    letter-spacing: 0.06em;
    filter: drop-shadow(0 2px 2px #0008);
  }
  .motto {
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
