<!-- A table or a match in a list, as a link to it. -->
<script lang="ts">
  import { dotted } from '../i18n.svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';
  import Points from './Points.svelte';

  interface Props {
    href: string;
    icon: IconName;
    title: string;
    facts: unknown[];
    /** One's own score. */
    total?: number;
    prompt?: string;
    /** Its words take more lines rather than being cut short. */
    wraps?: boolean;
  }

  let { href, icon, title, facts, total, prompt, wraps = false }: Props = $props();
</script>

<a {href} class={{ prompted: prompt }}>
  <Icon name={icon} />
  <span class={['words', { wraps }]}>
    <b><bdi>{title}</bdi></b>
    <span class="muted">{dotted(...facts)}</span>
  </span>
  {#if total !== undefined}<Points points={total} />{/if}
  <span class="way">{prompt}<Icon name="next" /></span>
</a>

<style>
  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 3.25rem;
    padding: 0.25rem 0.4rem 0.25rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  .way {
    flex: none;
    color: var(--accent);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .words > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wraps > * {
    overflow-wrap: anywhere;
    white-space: normal;
  }
  /* Beside a prompt, the title is names that may be cut short. */
  .prompted b {
    white-space: nowrap;
  }
  /* In 大字 the facts need a whole line. */
  :global(.large) .prompted {
    flex-wrap: wrap;
    gap: 0 0.4rem;
    padding-left: 0.5rem;
  }
  :global(.large) .prompted > :global(svg) {
    display: none;
  }
  :global(.large) .prompted .words {
    display: contents;
  }
  :global(.large) .prompted b {
    flex: 1 1 0;
  }
  :global(.large) .prompted .muted {
    order: 1;
    width: 100%;
  }
</style>
