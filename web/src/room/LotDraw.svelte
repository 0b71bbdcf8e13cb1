<!-- 摸风: shows a draw for chairs once, as the winds are turned over one by one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lot } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import { recall, remember } from '../lib/storage';
  import Die from '../lib/tiles/Die.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { useRoom } from './context';
  import { nameOf } from '../members/names';

  const TURN_MS = 600;
  const READ_MS = 4_000;

  const here = useRoom();

  let shown = $state.raw<{ dice: Lot['dice']; draws: { member: number | null; wind: number }[] }>();
  let turned = $state(0);

  const latest = $derived(here.room.lot && JSON.stringify([here.room.code, here.room.lot]));

  $effect(() => {
    if (!latest || latest === recall('lot-seen', '')) return;
    remember('lot-seen', latest);
    const { lot, chairs } = untrack(() => here.room);
    const { dice, first, winds } = lot!;
    const inTurn = [...winds.slice(first), ...winds.slice(0, first)];
    shown = { dice, draws: inTurn.map((wind) => ({ member: chairs[wind], wind })) };
    turned = 0;
  });

  // It closes by itself, because a hand may have been dealt behind it.
  $effect(() => {
    if (!shown) return;
    const done = turned === shown.draws.length;
    const delay = done ? READ_MS * (settings.large ? 2 : 1) : TURN_MS;
    const timer = setTimeout(() => (done ? close() : turned++), delay);
    return () => clearTimeout(timer);
  });

  const close = () => (shown = undefined);
</script>

{#if shown}
  {const { dice, draws } = $derived(shown)}
  <Sheet title={t('room.lot.title')} onclose={close}>
    <p>
      {#each dice as face, place (place)}<Die {face} size={28} />{/each}
      {t('room.lot.first', { name: nameOf(here.room, draws[0].member) })}
    </p>
    <ol class="felt">
      {#each draws as { member, wind }, place (wind)}
        {const up = $derived(place < turned)}
        <li class={{ up, mine: member === here.connection.you.member }}>
          <span class="wind"><Tile tile={up ? `${wind + 1}z` : null} width={48} /></span>
          <bdi class="ellipsis">{nameOf(here.room, member)}</bdi>
          <small>{up && wind === 0 ? t('room.lot.deals') : ''}</small>
        </li>
      {/each}
    </ol>
    {#snippet footer()}<Button kind="primary" onclick={close}>{t('ui.ok')}</Button>{/snippet}
  </Sheet>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin: 0 0 0.6rem;
    overflow-wrap: anywhere;
  }
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
    padding: 1rem 0.5rem 0.4rem;
    border-radius: var(--radius);
  }
  li {
    display: grid;
    justify-items: center;
  }
  .up .wind {
    animation: turn 0.3s ease-out;
  }
  bdi {
    max-width: 100%;
    margin-top: 0.4rem;
  }
  .mine bdi,
  small {
    color: var(--gold);
    font-weight: 600;
  }
  small {
    min-height: 1.5em;
    font-size: var(--small);
  }
  @keyframes turn {
    from {
      transform: rotateY(90deg);
    }
  }
</style>
