<!-- A Chinese die: the one and the four are red. -->
<script lang="ts">
  import { t } from '../i18n.svelte';

  let { face, size = 32 }: { face: number; size?: number } = $props();

  /** Places on a three-by-three grid, row by row. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg viewBox="0 0 40 42" width={size} height={size * 1.05} role="img" aria-label={t('ui.die', { face })}>
  <rect y="2" width="40" height="40" rx="9" fill="#bdb59b" />
  <rect x="0.4" y="0.4" width="39.2" height="38" rx="9" fill="#fffdf4" stroke="#bdb59b" stroke-width="0.8" />
  {#each PIPS[face - 1] as place (place)}
    <circle
      cx={10.5 + 9.5 * (place % 3)}
      cy={10 + 9.5 * Math.floor(place / 3)}
      r={face === 1 ? 7.5 : 3.9}
      fill={face === 1 || face === 4 ? '#c51f27' : '#173a8f'}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
    filter: drop-shadow(0 1px 2px #0005);
  }
</style>
