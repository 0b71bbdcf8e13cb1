<!-- The screen of an exercise that needs no table: the teacher's words, the tiles, and the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Piece } from '../coach/words';
  import { has, t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import LanguageSwitch from '../lib/ui/LanguageSwitch.svelte';
  import { chirp } from '../table/sound';
  import type { Frame } from './frame';
  import Speech from './Speech.svelte';
  import { prose } from './words';

  interface Props {
    frame: Frame;
    /** Null until the exercise is over. */
    right: boolean | null;
    /** In place of the frame's own words. */
    ask?: readonly Piece[];
    /** What was amiss with the last tap, where one may try again. */
    note?: string;
    children: Snippet;
    /** The buttons that give an answer. */
    answers?: Snippet;
  }

  let { frame, right, ask, note = '', children, answers }: Props = $props();

  let work: HTMLElement;
  const why = $derived(`${frame.words}.why`);
  const pieces = $derived(right === null ? (ask ?? prose(`${frame.words}.ask`)) : has(why) ? prose(why) : []);

  let marked = false;
  $effect(() => {
    if (right === null || marked) return;
    marked = true;
    // Upright the two scroll together, and sideways the tiles alone.
    for (const scrolled of [work, work.parentElement]) scrolled?.scrollTo(0, 0);
    chirp(right);
    frame.onmarked?.(right);
  });
</script>

<div class="desk screen felt">
  <header>
    <Button kind="quiet" icon="close" aria-label={t('learn.leave')} onclick={frame.onleave} />
    <div>
      <h1>{frame.heading}</h1>
      <progress value={frame.share} aria-label={frame.heading}></progress>
    </div>
    <LanguageSwitch />
  </header>
  <main>
    <Speech {pieces} {right} tag={frame.tag} />
    <div class="work" bind:this={work}>{@render children()}</div>
  </main>
  <footer>
    {#if right !== null}
      <Button kind="primary" size="big" data-next onclick={frame.onnext}>{t('learn.next')}</Button>
    {:else if answers}
      {@render answers()}
    {:else}
      <p role="status" data-note={note || null}>{note}</p>
    {/if}
  </footer>
</div>

<style>
  .desk {
    --tile-width: clamp(30px, 9.2vmin, 50px);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 44rem);
    justify-content: center;
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.25rem;
    padding: 0.15rem 0.25rem;
  }
  h1 {
    margin: 0 0 0.3rem;
    font-size: var(--small);
    line-height: 1.1;
  }
  progress {
    display: block;
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--sunken);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--gold);
  }
  progress::-moz-progress-bar {
    background: var(--gold);
  }
  main {
    display: grid;
    grid-template: max-content 1fr / minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.3rem 0.6rem;
    overflow: hidden auto;
  }
  main > :global(.speech) {
    min-height: 3.5rem;
  }
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: clamp(0.5rem, 2.4vh, 1.5rem);
  }
  footer {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 4.4rem;
    padding: 0.4rem 0.6rem 0.6rem;
  }
  footer > :global(*) {
    flex: 1;
    min-width: 0;
  }
  p {
    margin: 0;
    color: var(--gold);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }
  @media (max-height: 480px) and (orientation: landscape) {
    .desk {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
    }
    main {
      display: contents;
      overflow: visible;
    }
    main > :global(.speech) {
      grid-area: 2 / 1 / 4;
      align-self: start;
      max-height: calc(100% - 0.7rem);
      margin: 0.2rem 0 0.5rem 0.5rem;
    }
    .work {
      grid-area: 1 / 2 / 3;
      align-content: safe center;
      padding: 0.5rem 0.6rem 0.2rem;
      overflow: hidden auto;
    }
    footer {
      grid-area: 3 / 2;
      min-height: 3.6rem;
      padding-block: 0.2rem 0.4rem;
    }
  }
  /* Where the teacher's column is wide enough for the buttons, the tiles have the whole height. */
  @media (max-height: 480px) and (min-width: 760px) {
    main > :global(.speech) {
      grid-area: 2 / 1;
    }
    .work {
      grid-area: 1 / 2 / 4;
    }
    footer {
      grid-area: 3 / 1;
      padding-inline: 0.5rem 0;
    }
  }
  @media (max-width: 640px) and (orientation: landscape) {
    header {
      grid-template-columns: auto minmax(0, 1fr);
    }
    header > div ~ :global(*) {
      display: none;
    }
  }
  @media (min-height: 760px) and (min-width: 700px) {
    .desk {
      padding-block: calc(50vh - 23rem);
    }
  }
</style>
