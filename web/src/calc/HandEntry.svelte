<!-- Enter a hand by keypad or as text, with melds, undo and the four-copy limit. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import type { RuleSet } from '../rules/ruleset';
  import { fetchFormSpec, type Typed } from './api';
  import { canMeld, copiesLeft, FULL, handRequest, NO_HAND, size, withMeld, withTile } from './hand';
  import type { EnteredMeld, Hand } from './hand';
  import HandStrip from './HandStrip.svelte';
  import { latest } from '../lib/latest.svelte';
  import TextEntry from './TextEntry.svelte';
  import TileKeypad from './TileKeypad.svelte';

  interface Props {
    hand: Hand;
    rules: RuleSet;
    /** Tiles outside the hand that count toward four copies: turned kong tiles, and tiles set down. */
    besides?: readonly string[];
    /** Tiles as dealt: no melds, and no winning tile. */
    dealt?: boolean;
    /**
     * Another hand takes this one's place, so what was told of this one no longer holds. It is given what was
     * typed along with the tiles, and returns what Undo calls to bring the old circumstances back.
     */
    onnew?: (typed: Typed) => () => void;
    /** What the hand comes to. It stands between the hand and the keypad, or beside them where there is room. */
    children?: Snippet;
  }

  let { hand = $bindable(), rules, besides = [], dealt = false, onnew, children }: Props = $props();

  const PLAIN: Typed = { how: 'self_draw', turned: [], aside: 0 };
  const inputs = latest(() => fetchFormSpec(rules));
  const modes = $derived(['tile' as const, ...(inputs.value?.melds ?? [])]);
  let mode = $state<'tile' | EnteredMeld['kind']>('tile');
  let typing = $state(false);
  let keypadHeight = $state(0);
  // The keypad folds away to show a long answer, and is back as soon as the hand changes.
  let foldedAt = $state.raw<Hand>();
  const folded = $derived(foldedAt === hand);

  // Watching the hand, and not our own edits, lets a change made from outside be undone too.
  let past = $state.raw<{ hand: Hand; restore?: () => void }[]>([]);
  let seen = untrack(() => hand);
  $effect(() => {
    if (hand !== seen) untrack(() => step(size(hand) ? undefined : onnew?.(PLAIN)));
  });

  function step(restore?: () => void) {
    past = [...past, { hand: seen, restore }];
    seen = hand;
  }

  function undo() {
    const last = past[past.length - 1];
    [hand, seen, past] = [last.hand, last.hand, past.slice(0, -1)];
    last.restore?.();
  }

  function replace(next: Hand, typed: Typed) {
    if (written(next) === written(hand) && JSON.stringify(typed) === JSON.stringify(PLAIN)) return;
    hand = next;
    step(onnew?.(typed));
  }

  /** The hand after a tap on this key, if the key can be tapped. */
  function after(tile: string): Hand | undefined {
    if (mode === 'tile') return copiesLeft(hand, tile, besides) > 0 ? withTile(hand, tile) : undefined;
    const meld = { kind: mode, tile };
    return canMeld(inputs.value!, meld) ? withMeld(hand, meld, besides) : undefined;
  }

  function pick(tile: string) {
    hand = after(tile) ?? hand;
    mode = 'tile';
  }

  function written(held: Hand): string {
    const fields = handRequest(held);
    return [...fields.melds, fields.hand, fields.win].filter(Boolean).join(' ');
  }
</script>

<div class={['entry', { beside: children }]}>
  <section class="held felt">
    <HandStrip bind:hand wild={inputs.value?.wild} {dealt} />
    <div class="tools">
      <span role="status">{t('calc.entry.count', { count: size(hand) })}</span>
      <Button kind="quiet" size="small" icon="edit" onclick={() => (typing = true)}>
        {t('calc.entry.type')}
      </Button>
      <Button kind="quiet" size="small" icon="undo" disabled={!past.length} onclick={undo}>
        {t('calc.entry.undo')}
      </Button>
      <Button kind="quiet" size="small" icon="trash" disabled={!size(hand)} onclick={() => (hand = NO_HAND)}>
        {t('calc.entry.clear')}
      </Button>
    </div>
  </section>
  {#if children}<div class="outcome" style:--keypad="{size(hand) < FULL ? keypadHeight : 0}px">
      {@render children()}
    </div>{/if}
  {#if inputs.error}
    <div class="keys"><Fault error={inputs.error} retry={inputs.retry} /></div>
  {:else if inputs.value && size(hand) < FULL}
    <div class="keys" bind:offsetHeight={keypadHeight}>
      <div class="modes">
        {#if !dealt}
          <Segmented
            label={t('calc.entry.adds')}
            options={modes.map((value) => ({ value, label: t(`calc.entry.mode.${value}`) }))}
            bind:value={mode}
            onchange={() => (foldedAt = undefined)}
          />
        {/if}
        {#if children}
          <Button
            kind="quiet"
            icon={folded ? 'up' : 'down'}
            aria-label={t('calc.entry.keypad')}
            aria-expanded={!folded}
            onclick={() => (foldedAt = folded ? undefined : hand)}
          />
        {/if}
      </div>
      {#if mode !== 'tile'}<p class="hint" role="status">{t(`calc.entry.hint.${mode}`)}</p>{/if}
      {#if !folded}
        <TileKeypad
          kinds={inputs.value.kinds}
          wild={inputs.value.wild}
          left={(tile) => Number(!!after(tile))}
          onpick={pick}
        />
      {/if}
    </div>
  {/if}
</div>

{#if typing}
  <TextEntry {rules} text={written(hand)} onread={replace} onclose={() => (typing = false)} />
{/if}

<style>
  .entry {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
  }
  .held {
    padding: 0.6rem 0.6rem 0.1rem;
    border-radius: var(--radius);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
  }
  .tools span {
    margin-right: auto;
    color: var(--muted);
    font-size: var(--small);
    white-space: nowrap;
  }
  .tools :global(.button.small) {
    padding-inline: 0.45em;
  }
  :global(.large) .tools :global(svg) {
    display: none;
  }
  .outcome {
    flex: 1;
    min-width: 0;
  }
  .keys {
    position: relative;
    display: grid;
    gap: 0.3rem;
  }
  .modes {
    display: grid;
    grid-template-columns: 1fr;
    grid-auto-flow: column;
    align-items: center;
  }
  .modes :global(label) {
    min-width: 0;
    padding-inline: 3px;
    font-size: min(1rem, 17px);
  }
  .hint {
    position: absolute;
    bottom: calc(100% + 0.3rem);
    justify-self: center;
    margin: 0;
    padding: 0.2rem 0.8rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--card);
    font-size: var(--small);
  }
  @media (max-width: 539px), (max-width: 719px) and (min-height: 481px) {
    /* What has to be kept clear when the answer is scrolled into view. */
    .outcome {
      --covered: var(--keypad);
    }
    .beside .keys {
      position: sticky;
      bottom: 0;
      z-index: 5;
      margin-inline: -0.75rem;
      padding: 0.35rem 0.4rem max(0.35rem, env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
      background: var(--ground);
      box-shadow: 0 -4px 12px #2a200f1a;
    }
  }
  @media (min-width: 720px), (min-width: 540px) and (max-height: 480px) {
    .beside {
      display: grid;
      grid-template: 'held outcome' auto 'keys outcome' 1fr / minmax(0, 1fr) minmax(20rem, 1fr);
      align-items: start;
      column-gap: 1rem;
    }
    .beside .outcome {
      grid-area: outcome;
    }
  }
  /* A phone on its side has no height for the hand above the keypad. */
  @media (min-width: 540px) and (max-height: 480px) {
    .beside {
      grid-template: 'held keys' auto 'outcome keys' 1fr / minmax(0, 1fr) min(18.5rem, 52%);
      column-gap: 0.6rem;
    }
    .beside:not(:has(.keys)) {
      grid-template: 'held outcome' auto / minmax(0, 2fr) minmax(0, 3fr);
    }
    .beside .keys {
      position: sticky;
      top: 3.4rem;
      grid-area: keys;
    }
    .held {
      --rows: 1;
    }
  }
</style>
