<!-- A question in the place of the hint and the buttons, so that the whole table stays in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fit } from '../../lib/ui/fit';
  import type { Box } from '../board/geometry';
  import Place from '../board/Place.svelte';
  import { takeKeys } from './keys';

  interface Props {
    box: Box;
    title: string;
    help?: string;
    /** Says what it is, to whoever inspects the page. */
    name: string;
    countdown: Snippet;
    /** The answers. */
    children: Snippet;
  }

  let { box, title, help = '', name, countdown, children }: Props = $props();
</script>

<Place {box}>
  <div
    class={['paper', { tall: box.h > 80 }]}
    role="dialog"
    tabindex="-1"
    aria-label={title}
    data-panel={name}
    {@attach takeKeys}
  >
    <div class="words">
      <p {@attach fit}><span><b>{title}</b> {help}</span></p>
      {@render countdown()}
    </div>
    <div class="answers">{@render children()}</div>
  </div>
</Place>

<style>
  .paper {
    display: grid;
    grid-template: 100% / minmax(0, 1fr) auto;
    gap: 2px 6px;
    height: 100%;
    padding: 3px 5px;
    border-radius: 14px;
    outline: none;
    background: var(--ground);
    box-shadow:
      inset 0 0 0 1.5px #d9b45a,
      0 3px 10px #0008;
    --appear-from: translateY(6px);
    animation: appear 0.18s ease-out;
  }
  .tall {
    grid-template: minmax(0, 1fr) 46px / minmax(0, 1fr);
  }
  .words,
  .answers {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
  }
  p {
    display: grid;
    flex: 1;
    max-height: 100%;
    margin: 0;
    font-size: max(1em, 15px);
    line-height: 1.15;
    text-align: center;
  }
  .answers :global(.button) {
    --side: 44px;
    min-width: 44px;
    padding: 0 0.55em;
    font-size: clamp(16px, 1em, 19px);
    white-space: nowrap;
  }
  .tall .answers > :global(.button) {
    flex: 1 1 auto;
  }
</style>
