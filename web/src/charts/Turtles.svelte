<!-- Paper turtles beside a name: a little pile, with a number once there are too many to count at a glance. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { TURTLE } from './turtle';

  const PILE = 3;
  let { count }: { count: number } = $props();
</script>

{#if count > 0}
  <span role="img" aria-label={t('charts.turtles', { count })} title={t('charts.turtles', { count })}>
    {#each { length: count > PILE ? 1 : count }, place (place)}
      <svg viewBox="0 0 24 24" style:transform="rotate({place * 14 - 10}deg)">
        <rect x="1" y="0.5" width="22" height="23" rx="2" fill="#fffdf6" stroke="#cfc5a8" />
        <path d={TURTLE.limbs} stroke={TURTLE.skin} stroke-width="3" />
        <path d={TURTLE.tail} stroke={TURTLE.skin} stroke-width="1.2" />
        <path d={TURTLE.shell} fill={TURTLE.back} />
        <path d={TURTLE.plates} stroke={TURTLE.seams} stroke-width="0.8" />
      </svg>
    {/each}
    {#if count > PILE}×{count}{/if}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    vertical-align: middle;
    white-space: nowrap;
  }
  svg {
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke-linecap: round;
  }
  svg + svg {
    margin-left: -0.45em;
  }
</style>
