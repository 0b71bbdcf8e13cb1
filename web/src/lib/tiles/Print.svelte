<!-- All that is printed on a face of 100 by 124, to go inside an SVG: the picture, a numeral and a wild's badge. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { t } from '../i18n.svelte';
  import Face from './Face.svelte';
  import { cornerMark } from './faces';
  import { showsNumerals } from './names';

  let { tile, wild, standsFor, bare }: { tile: string; wild?: boolean; standsFor?: string; bare?: boolean } =
    $props();

  const mark = $derived(!bare && showsNumerals() ? cornerMark(standsFor ?? tile) : '');
</script>

<Face
  tile={standsFor ?? tile}
  transform={mark || standsFor ? 'translate(12 18) scale(.84)' : 'translate(3 4) scale(.94)'}
/>
{#if mark}<text class="mark" x="4" y="26">{mark}</text>{/if}
{#if standsFor}
  <circle cx="81" cy="19" r="21" class="seal" />
  <Face {tile} transform="translate(66 .5) scale(.3)" />
{:else if wild}
  <path d="M58 0h30q12 0 12 12v30H72q-14 0-14-14z" class="badge" />
  <text class="badge-text" x="79" y="32">{t('ui.wild_mark')}</text>
{/if}

<style>
  text {
    font-family: system-ui, sans-serif;
    font-weight: 800;
  }
  .mark {
    fill: #1c2420;
    stroke: #fffdf4;
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 29px;
  }
  .seal {
    fill: #fff6dc;
    stroke: #d98a00;
    stroke-width: 4;
  }
  .badge {
    fill: #e58a00;
  }
  .badge-text {
    fill: #fff;
    font-size: 31px;
    text-anchor: middle;
  }
</style>
