<!-- Birds as they are turned: a tap for each. A tap on one that is entered takes it back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TileKeypad from '../../calc/TileKeypad.svelte';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { birdText } from '../words';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';

  type Bird = number | string;

  interface Props {
    label: string;
    birds: Bird[] | undefined;
    count: number;
    ranks: Bird[];
    /** Pick whole tiles among these, and not ranks. */
    kinds?: string[];
    aside?: Snippet;
    onchange: (birds: Bird[]) => void;
  }

  let { label, birds = [], count, ranks, kinds, aside: more, onchange }: Props = $props();

  // Once they are all in, another tap starts them afresh.
  const pick = (bird: Bird) => onchange(birds.length < count ? [...birds, bird] : [bird]);
</script>

<KeyGroup {label} columns={kinds ? 1 : ranks.length}>
  {#snippet aside()}
    {@render more?.()}
    {#each { length: Math.max(count, birds.length) }, place (place)}
      {const bird = $derived(birds[place])}
      {#if bird === undefined}
        <span class={['slot', { next: place === birds.length }]}></span>
      {:else}
        <button
          type="button"
          class={['slot', { rank: typeof bird === 'number' }]}
          aria-label={t('book.birds.remove', { bird: birdText(bird) })}
          onclick={() => onchange(birds.filter((_, other) => other !== place))}
        >
          {#if typeof bird === 'string'}<Tile tile={bird} width={26} />{:else}{birdText(bird)}{/if}
        </button>
      {/if}
    {/each}
  {/snippet}
  {#if kinds}
    <TileKeypad {kinds} onpick={pick} />
  {:else}
    {#each ranks as rank (rank)}
      <Key aria-label={birdText(rank)} onclick={() => pick(rank)}>
        {#if typeof rank === 'string'}<span class="honour">
            <Tile tile={rank} width={20} />
          </span>{:else}{birdText(rank)}{/if}
      </Key>
    {/each}
  {/if}
</KeyGroup>

<style>
  .slot {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75rem;
    height: 2.2rem;
    border-radius: 0.3rem;
  }
  .honour {
    display: grid;
    place-items: center;
  }
  span.slot {
    border: 1.5px dashed var(--line);
  }
  .slot.next {
    border-color: var(--accent);
  }
  .rank {
    border: 1px solid var(--line);
    background: #fff;
    box-shadow: 0 2px 0 var(--accent);
    color: var(--red);
    font-size: 1.15rem;
    font-weight: 700;
  }
</style>
