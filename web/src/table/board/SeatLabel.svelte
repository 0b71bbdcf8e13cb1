<!-- A seat's name, score and standing. -->
<script lang="ts" module>
  export interface Person {
    name: string;
    /** The running score. */
    total: number;
    turtles?: number;
    offline?: boolean;
    autopilot?: boolean;
    /** Is being heard just now. */
    speaking?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Turtles from '../../charts/Turtles.svelte';
  import { listed, signed, t } from '../../lib/i18n.svelte';
  import { tileName } from '../../lib/tiles/names';
  import { fit } from '../../lib/ui/fit';
  import Icon from '../../lib/ui/Icon.svelte';
  import { isLocked } from '../marks';
  import type { Holding, Piece } from '../position';

  interface Props {
    person: Person;
    player: Holding;
    seat: number;
    active: boolean;
    /** Its height, in lines of text. With more than four its portrait goes on top. */
    lines: number;
    portrait?: Snippet<[seat: number]>;
  }

  let { person, player, seat, active, lines, portrait }: Props = $props();

  const form = $derived(lines < 2 ? 'single' : lines < 3 ? 'double' : lines < 4.5 ? 'tall' : 'stacked');
  const badged = $derived(
    player.stake || person.offline || person.autopilot || person.turtles || player.marks.includes('no_wins'),
  );
  const list = (pieces: Piece[]) => listed(pieces.map(({ tile }) => tileName(tile!)));
  const laid = $derived([...player.melds.flatMap(({ pieces }) => pieces), ...player.aside]);
</script>

{#snippet lock()}
  {#if isLocked(player.marks)}
    <span class="lock" role="img" aria-label={t('terms.mark.locked')}><Icon name="lock" /></span>
  {/if}
{/snippet}

{#snippet standing()}
  {#if player.stake}<span class="chip stake">{t('table.plate.stake', { points: player.stake })}</span>{/if}
  {#if person.offline || person.autopilot}
    <span class="chip away">{t(person.autopilot ? 'table.plate.autopilot' : 'table.plate.offline')}</span>
  {/if}
  {#if player.marks.includes('no_wins')}<span class="chip barred">{t('table.plate.no_wins')}</span>{/if}
{/snippet}

{#snippet dealer()}
  {#if seat === 0}
    <span class="dealer" role="img" aria-label={t('terms.seat.0')}>{t('table.plate.dealer')}</span>
  {/if}
{/snippet}

{#snippet name()}
  {#if !portrait || form === 'single'}{@render dealer()}{/if}
  <bdi class="name ellipsis">{person.name}</bdi>
{/snippet}

{#snippet score()}{#key person.total}<b>{signed(person.total)}</b>{/key}{/snippet}
{#snippet turtles()}<Turtles count={person.turtles ?? 0} />{/snippet}

{#snippet line(parts: Snippet[])}
  <div class="line" {@attach fit}>
    {#each parts as part (part)}{@render part()}{/each}
  </div>
{/snippet}

<section
  class={['plate', form, { active, badged, offline: person.offline }]}
  aria-label={person.name}
  data-plate={seat}
>
  {#if portrait}<span class="portrait">
      {@render portrait(seat)}{#if form !== 'single'}{@render dealer()}{/if}
    </span>{/if}
  {#if person.speaking}
    <span class="speaking" role="img" aria-label={t('table.plate.speaking')} data-speaking>
      <Icon name="sound" />
    </span>
  {/if}
  {#if form === 'single'}
    {@render line([name, score, lock, standing, turtles])}
  {:else if form === 'double'}
    {@render line([name, lock, turtles])}
    {@render line([score, standing])}
  {:else}
    {@render line([name])}
    {@render line([score, lock])}
    {#if badged}<div class="badges">{@render line([standing, turtles])}</div>{/if}
  {/if}
  <p class="visually-hidden">
    {#if laid.length}{t('table.plate.melds', { tiles: list(laid) })}{/if}
    {#if player.river.length}{t('table.plate.river', { tiles: list(player.river) })}{/if}
  </p>
</section>

<style>
  .plate {
    --edge: inset 0 0 0 1px #e8c36a47, 0 2px 5px #0006;
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    height: 100%;
    padding: 2px 4px 2px 3px;
    border-radius: 0.9em;
    background: linear-gradient(#16241fe6, #08110eed);
    box-shadow: var(--edge);
    line-height: 1.2;
    white-space: nowrap;
  }
  .active {
    --edge: inset 0 0 0 2px var(--gold), 0 0 12px 1px #ffd46bb0;
  }
  .tall,
  .stacked {
    height: auto;
    max-height: 100%;
  }
  .line {
    display: flex;
    grid-column: 2;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
  }
  .badges,
  .stacked .line {
    grid-column: 1 / -1;
  }
  .portrait {
    --avatar: calc(var(--text) * 2.3);
    position: relative;
    grid-area: 1 / 1 / span 2;
    margin-right: 2px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #e8c36a99;
  }
  .single .portrait {
    --avatar: calc(var(--text) * 1.3);
    grid-row: 1;
  }
  .stacked .portrait {
    --avatar: calc(var(--text) * 3.2);
    grid-area: 1 / 1 / auto / -1;
    justify-self: center;
    margin: 0.2em 0 0.1em;
    box-shadow: 0 0 0 2px #c9a255;
  }
  .portrait .dealer {
    position: absolute;
    top: -0.3em;
    left: -0.2em;
    box-shadow: 0 0 0 1px #ffe08a;
  }
  /* On the plate's corner, clear of its words. */
  .speaking {
    position: absolute;
    bottom: -5px;
    left: -2px;
    z-index: 1;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: #19a85b;
    box-shadow: 0 0 0 1.5px #fff;
    font-size: 11px;
  }
  /* A long name gives way, but not so far that nothing of it is left. */
  .name {
    min-width: 2em;
    text-align: center;
  }
  .offline .name {
    opacity: 0.6;
  }
  b {
    color: var(--gold);
    font-variant-numeric: tabular-nums;
    animation: change 0.9s ease-out;
  }
  .dealer {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    border-radius: 50%;
    background: radial-gradient(#e2433a, #a8161b);
    color: #fff3cf;
    font-family: var(--brush);
    font-weight: 700;
    text-align: center;
  }
  .lock {
    display: flex;
    color: #ffb4a8;
    font-size: 0.85em;
  }
  .chip {
    flex: none;
    padding: 0 0.15em;
    border-radius: 0.3em;
    font-size: 0.86em;
  }
  :global(.large) .chip {
    padding: 0 1px;
    font-size: 1em;
  }
  .stake {
    background: #2563b0;
  }
  .away {
    background: #5f6663;
  }
  .barred {
    background: #a8161b;
  }
  @keyframes change {
    from {
      color: #fff;
      text-shadow: 0 0 0.6em #fff;
    }
  }
</style>
