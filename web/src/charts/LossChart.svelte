<!-- A bar for each hand, as long as what was lost in it. Each is a link, so they lie in rows that a finger can hit. -->
<script lang="ts">
  import Icon from '../lib/ui/Icon.svelte';
  import { colourOf } from './layout';

  interface Props {
    label: string;
    bars: readonly { name: string; note: string; loss: number; figure: string; href: string }[];
  }

  let { label, bars }: Props = $props();

  const most = $derived(Math.max(...bars.map(({ loss }) => loss)) || 1);
</script>

<ol aria-label={label} style:--bar={colourOf(0)}>
  {#each bars as { name, note, loss, figure, href } (href)}
    <li>
      <a {href}>
        <span class="name">{name}<small>{note}</small></span>
        <span class="track"><i style:width="calc((100% - 3.2em) * {loss / most})"></i><b>{figure}</b></span>
        <Icon name="next" />
      </a>
    </li>
  {/each}
</ol>

<style>
  a {
    display: grid;
    grid-template-columns: 5.4em minmax(0, 1fr) auto;
    align-items: center;
    min-height: 2.75rem;
    color: var(--muted);
    font-size: var(--small);
    text-decoration: none;
  }
  a:hover {
    background: var(--ground);
  }
  .name {
    display: grid;
    line-height: 1.2;
  }
  .name,
  b {
    color: var(--ink);
  }
  small {
    color: var(--muted);
  }
  .track {
    display: flex;
    align-items: center;
    align-self: stretch;
    gap: 0.4em;
    border-left: 1px solid var(--muted);
    font-variant-numeric: tabular-nums;
  }
  i {
    height: 1.25em;
    border-radius: 0 4px 4px 0;
    background: var(--bar);
  }
</style>
