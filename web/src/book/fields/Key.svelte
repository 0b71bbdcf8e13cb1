<!-- A key for a thumb: lit while it is `on`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    on?: boolean;
    /** A chip takes only the width of its words. */
    chip?: boolean;
  }

  let { on, chip = false, children, ...rest }: Props = $props();
</script>

<button type="button" aria-pressed={on} class={{ on, chip }} {...rest}>{@render children?.()}</button>

<style>
  button {
    min-width: 0;
    min-height: 3rem;
    padding: 0.15rem 0.2rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.65rem;
    background: var(--card);
    box-shadow: 0 1px 0 var(--line);
    font-weight: 600;
    line-height: 1.15;
    text-overflow: ellipsis;
  }
  .chip {
    min-height: 2.5rem;
    padding-inline: 0.7rem;
    border-radius: 1.25rem;
    font-size: 0.95rem;
    font-weight: 500;
  }
  .on {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button:active:enabled {
    transform: translateY(1px);
  }
  button:disabled {
    box-shadow: none;
    opacity: 0.38;
  }
  button :global(small) {
    font-size: 0.8em;
    font-weight: 400;
  }
</style>
