<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import { guardWords } from './guard';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes, Pick<HTMLAnchorAttributes, 'download' | 'target'> {
    kind?: 'primary' | 'plain' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'big';
    /** Fill the width of the line. */
    wide?: boolean;
    /** Alone, it needs an `aria-label`. */
    icon?: IconName;
    /** Makes it a link. */
    href?: string;
  }

  let { kind = 'plain', size = 'medium', wide = false, icon, href, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  type={href ? undefined : 'button'}
  {href}
  {...rest}
  {@attach guardWords}
  class={['button', kind, size, { wide, square: !children }, rest.class]}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --side: 2.75rem;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: var(--side);
    padding: 0.3em 1.1em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
    transition:
      filter 0.12s,
      transform 0.08s;
  }
  .primary {
    border-color: transparent;
    background: linear-gradient(#ffffff26, #0000000f), var(--accent);
    box-shadow: 0 2px 6px #0003;
    color: var(--on-accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: inherit;
  }
  .danger {
    color: var(--danger);
  }
  .small {
    --side: 2.25rem;
    padding: 0.2em 0.8em;
    font-size: var(--small);
  }
  .big {
    --side: 3.5rem;
    font-size: 1.2rem;
  }
  .wide {
    display: flex;
    width: 100%;
  }
  .square {
    flex: none;
    width: var(--side);
    padding: 0;
  }
  .button:active:not(:disabled) {
    transform: translateY(1px);
    filter: brightness(0.94);
  }
  .button:disabled {
    opacity: 0.45;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.06);
    }
  }
</style>
