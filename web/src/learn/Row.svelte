<!-- The way into one lesson or drill. -->
<script lang="ts">
  import Tile from '../lib/tiles/Tile.svelte';
  import Icon from '../lib/ui/Icon.svelte';

  interface Props {
    href: string;
    emblem: string;
    title: string;
    note: string;
    done?: boolean;
  }

  let { href, emblem, title, note, done = false }: Props = $props();
</script>

<a {href} data-finished={done || null}>
  <span aria-hidden="true"><Tile tile={emblem} width={30} lit={done} bare /></span>
  <span class="words"><b>{title}</b><span class="muted">{note}</span></span>
  <Icon name={done ? 'check' : 'next'} />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    text-decoration: none;
  }
  .words {
    display: grid;
    flex: 1;
    color: var(--ink);
    line-height: 1.3;
  }
</style>
