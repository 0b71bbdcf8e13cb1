<!-- One rule, pattern, term or option: what it says, our ruling on it, and its pictures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { language, t } from '../lib/i18n.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import { placeOf, textOf, titleOf, wording, type Placed } from './entries';
  import ExampleView from './ExampleView.svelte';
  import OptionValues from './OptionValues.svelte';
  import Prose from './Prose.svelte';

  interface Props {
    placed: Placed;
    /** Called as an example is opened in the calculator. */
    onleave?: () => void;
    children?: Snippet;
  }

  let { placed, onleave, children }: Props = $props();

  const { chapter, entry } = $derived(placed);
  const ruling = $derived(wording(placed, 'ruling'));
</script>

{#snippet scene()}
  <dl>
    {#each Object.entries(entry.scene) as [caption, tiles] (caption)}
      <div>
        <dt class="muted">{t(`manual.scene.${caption}`)}</dt>
        <dd><Tiles tiles={tiles.length ? tiles : [null]} width={tiles.length > 9 ? 23 : 30} /></dd>
      </div>
    {/each}
  </dl>
{/snippet}

<article class="card" id={placeOf(entry)}>
  <h3>
    {titleOf(placed)}
    {#if language() === 'en'}<span class="muted" lang="zh-Hans">{entry.chinese}</span>{/if}
  </h3>
  <Prose text={textOf(placed)} />
  {#each entry.examples as example, place (place)}
    <ExampleView {example} {entry} family={chapter.family} first={place === 0} {onleave}>
      {@render scene()}
    </ExampleView>
  {:else}
    {@render scene()}
  {/each}
  {#if entry.kind === 'option'}<OptionValues family={chapter.family} key={entry.id} />{/if}
  {#if ruling}<aside><b>{t('manual.ruling')}</b><Prose text={ruling} /></aside>{/if}
  {@render children?.()}
</article>

<style>
  article {
    margin-block: 0.6rem;
    padding: 0.85rem 0.75rem;
    scroll-margin-top: 3.75rem;
  }
  h3 {
    margin: 0;
    font-size: 1.15rem;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.1rem;
  }
  dl:has(div) {
    margin-block: 0.4rem;
  }
  aside {
    margin-top: 0.6rem;
    padding: 0.4rem 0.6rem;
    border-left: 3px solid var(--gold);
    background: #f2c55c26;
    font-size: var(--small);
  }
  aside :global(p) {
    margin-top: 0.1rem;
  }
</style>
