<!-- The real table with its own tiles and buttons, beside what the teacher says. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Picture from '../members/Picture.svelte';
  import PlayerBoard from '../table/PlayerBoard.svelte';
  import type { Frame } from './frame';

  interface Props extends ComponentProps<typeof PlayerBoard> {
    frame: Frame;
    /** Shows the way on. */
    onnext?: () => void;
    speech: Snippet;
  }

  let { frame, onnext, speech, ...board }: Props = $props();

  /** The table is drawn for no less than this, and is shrunk where the teacher's words leave less. */
  const [SHORT, LONG] = [320, 568];

  const upright = new MediaQuery('(orientation: portrait)');
  let width = $state(0);
  let height = $state(0);
  const scale = $derived(
    Math.min(1, width / (upright.current ? SHORT : LONG), height / (upright.current ? LONG : SHORT)),
  );
</script>

{#snippet onward()}<Button kind="primary" data-next onclick={onnext}>{t('learn.next')}</Button>{/snippet}

<main class="screen">
  {@render speech()}
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    {#if scale}
      <div
        class="scaled"
        style:width="{width / scale}px"
        style:height="{height / scale}px"
        style:transform="scale({scale})"
      >
        <PlayerBoard {...board} status={onnext && onward}>
          {#snippet menu()}
            <Button icon="close" aria-label={t('learn.leave')} onclick={frame.onleave} />
          {/snippet}
          {#snippet portrait(place)}<Picture name="bot-{place}" />{/snippet}
        </PlayerBoard>
      </div>
    {/if}
  </div>
</main>

<style>
  main > :global(.speech) {
    flex: none;
    align-self: center;
    width: clamp(11rem, 26vw, 22rem);
    max-height: calc(100% - 0.6rem);
    margin: 0.3rem;
  }
  .room {
    position: relative;
    flex: 1;
    overflow: hidden;
    overflow: clip;
  }
  .scaled {
    position: absolute;
    display: flex;
    transform-origin: 0 0;
  }

  .scaled :global([data-next]) {
    min-width: min(12rem, 90%);
    font-size: 1.35em;
  }
  @media (orientation: portrait) {
    main {
      flex-direction: column;
    }
    main > :global(.speech) {
      align-self: stretch;
      width: auto;
      min-height: min(7.4rem, 24%);
      max-height: 36%;
    }
  }
</style>
