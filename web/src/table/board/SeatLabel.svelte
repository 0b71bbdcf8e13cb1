<!-- A seat's name, score and standing. -->
<script lang="ts" module>
  export interface Person {
    name: string;
    /** The running score. */
    total: number;
    turtles?: number;
    offline?: boolean;
    autopilot?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Turtles from '../../charts/Turtles.svelte';
  import { signed, t } from '../../lib/i18n.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { tileName } from '../../lib/tiles/names';
  import Icon from '../../lib/ui/Icon.svelte';
  import type { Holding, Piece } from '../position';

  interface Props {
    person: Person;
    player: Holding;
    seat: number;
    active: boolean;
    /** Its height, in lines of text. With three it has short lines, and with four its portrait on top. */
    lines: number;
    /** Has room for the portrait whatever else it has to show. */
    roomy: boolean;
    portrait?: Snippet<[seat: number]>;
  }

  let { person, player, seat, active, lines, roomy, portrait }: Props = $props();

  const [tall, stacked] = $derived([lines > 3, lines > 4]);
  const busy = $derived(
    player.stake || person.offline || person.autopilot || person.turtles || player.marks.includes('no_wins'),
  );

  // On a phone the name and the badges come first.
  const pictured = $derived(roomy || (!busy && !settings.large && (stacked || !tall)));
  const list = (pieces: Piece[]) => pieces.map(({ tile }) => tileName(tile!)).join(t('score.comma'));
  const laid = $derived([...player.melds.flatMap(({ pieces }) => pieces), ...player.aside]);
</script>

{#snippet lock()}
  {#if player.marks.includes('locked')}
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

<section
  class={['plate', { active, roomy, stacked, offline: person.offline }]}
  aria-label={person.name}
  data-plate={seat}
>
  {#if portrait && pictured}<span class="portrait">
      {@render portrait(seat)}
    </span>{/if}
  <div>
    {#if seat === 0}<span class="dealer" role="img" aria-label={t('terms.seat.0')}>
        {t('table.plate.dealer')}
      </span>{/if}
    <span class="name">{person.name}</span>
    {#if !tall}{@render lock()}<Turtles count={person.turtles ?? 0} />{/if}
  </div>
  <div>
    {#key person.total}<b>{signed(person.total)}</b>{/key}
    {@render (tall ? lock : standing)()}
  </div>
  {#if tall}<div>{@render standing()}<Turtles count={person.turtles ?? 0} /></div>{/if}
  <p class="visually-hidden">
    {#if laid.length}{t('table.plate.melds', { tiles: list(laid) })}{/if}
    {#if player.river.length}{t('table.plate.river', { tiles: list(player.river) })}{/if}
  </p>
</section>

<style>
  .plate {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    padding: 0 3px;
    border-radius: 0.7em;
    background: linear-gradient(#0b3326d9, #051f17e6);
    box-shadow:
      inset 0 0 0 1px #ffffff24,
      0 2px 5px #0005;
    line-height: 1.2;
    white-space: nowrap;
    transition: box-shadow 0.25s;
  }
  .active {
    box-shadow:
      inset 0 0 0 2px var(--gold),
      0 0 14px 1px #ffd46bb0;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
  }
  .portrait {
    --avatar: calc(var(--text) * 2.1);
    position: absolute;
    left: 0.3em;
  }
  .portrait ~ div {
    padding-left: 2.2em;
  }
  .stacked .portrait {
    position: static;
    align-self: center;
    margin-bottom: 0.1em;
  }
  .stacked.roomy .portrait {
    --avatar: calc(var(--text) * 3);
    margin-bottom: 0.35em;
  }
  .stacked .portrait ~ div {
    padding: 0;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .offline .name {
    opacity: 0.6;
  }
  b {
    color: var(--gold);
    font-variant-numeric: tabular-nums;
    animation: change 0.5s ease-out;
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
    min-width: 0;
    padding: 0 0.15em;
    overflow: hidden;
    border-radius: 0.3em;
    font-size: 0.86em;
  }
  :global(.large) .chip {
    padding: 0 1px;
    font-size: 1em;
  }
  .stake {
    flex: none;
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
      transform: scale(1.5);
    }
  }
</style>
