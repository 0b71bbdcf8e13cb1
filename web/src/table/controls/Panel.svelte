<!-- A card over the table while play is stopped, which leaves the hand in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from '../board/geometry';
  import Place from '../board/Place.svelte';
  import { takeKeys } from './keys';

  interface Props {
    box: Box;
    title: string;
    /** Says what it is, to whoever inspects the page. */
    name: string;
    /** Take the keyboard's focus. */
    asks?: boolean;
    children: Snippet;
  }

  let { box, title, name, asks = false, children }: Props = $props();
</script>

<Place {box} layer="cover">
  <div class="frame">
    <div
      class="paper"
      role="dialog"
      tabindex="-1"
      aria-label={title}
      data-panel={name}
      data-stops
      {@attach asks && takeKeys}
    >
      <h2>{title}</h2>
      {@render children()}
    </div>
  </div>
</Place>

<style>
  .frame {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 4px 8px;
  }
  .paper {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.5rem;
    min-width: min(100%, 16rem);
    max-width: min(100%, 40rem);
    max-height: 100%;
    padding: 0.7rem 0.9rem;
    overflow-y: auto;
    border-radius: 1rem;
    outline: none;
    background: var(--ground);
    box-shadow:
      0 0 0 2px #d9b45a,
      0 8px 30px #000a;
    font-size: 1rem;
    line-height: 1.3;
    text-align: center;
    pointer-events: auto;
    --appear-from: scale(0.94);
    animation: appear 0.18s ease-out;
  }
  h2 {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  .paper > :global(p) {
    margin: 0;
  }
  .paper > :global(.row) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
  }
  @media (max-height: 420px) {
    .paper {
      gap: 0.3rem;
      padding-block: 0.4rem;
    }
  }
</style>
