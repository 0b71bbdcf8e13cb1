<!-- The table from above, with a chair at each wind. -->
<script lang="ts">
  import type { MemberState } from '../../generated/wire';
  import Turtles from '../../charts/Turtles.svelte';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { SIDES_IN_USE } from '../../table/board/geometry';
  import Avatar from '../Avatar.svelte';
  import Bubble from '../Bubble.svelte';
  import { useRoom } from '../context';
  import { memberName, memberOf } from '../../members/names';

  const here = useRoom();
  const { room, connection, show } = $derived(here);
  const sides = $derived(SIDES_IN_USE[room.chairs.length]);

  function status({ bot, online, ready }: MemberState): string {
    if (bot) return t(`room.level.${bot}`);
    return t(!online ? 'room.status.offline' : ready ? 'room.status.ready' : 'room.status.unready');
  }

  function tap(chair: number, occupant: MemberState | undefined) {
    const open = room.stage === 'waiting' && (!occupant || occupant.bot);
    if (open && !connection.me) show({ name: 'enter', sit: true, chair });
    else if (!occupant && !connection.hosting) connection.send({ type: 'sit', chair });
    else show({ name: 'chair', chair });
  }
</script>

<div class="chairs">
  <div class="cloth" aria-hidden="true">
    {#each sides as side, chair (side)}
      <span style:grid-area={side}><Tile tile="{chair + 1}z" /></span>
    {/each}
  </div>
  {#each room.chairs as id, chair (chair)}
    {const member = $derived(memberOf(room, id))}
    <div class={['chair', sides[chair]]} data-chair={chair}>
      <button
        type="button"
        class={{ mine: member && member === connection.me }}
        onclick={() => tap(chair, member)}
      >
        <span class="visually-hidden">{t(`terms.wind.${chair}`)}</span>
        <span class={['face', { free: !member }]}>
          {#if member}<Avatar {member} />{:else}<Icon name="plus" />{/if}
          {#if member && member.id === room.host}<small>{t('room.host')}</small>{/if}
        </span>
        <span class="words">
          {#if member}
            <bdi class="ellipsis">{memberName(member)}</bdi>
            <span class={['status', { ready: member.ready && member.online && !member.bot }]}>
              {status(member)}<Turtles count={member.turtles} />
            </span>
          {:else}
            <span class="status">{t('room.free_chair')}</span>
          {/if}
        </span>
      </button>
      {#if member}<div class="speech"><Bubble member={member.id} /></div>{/if}
    </div>
  {/each}
</div>

<style>
  .chairs,
  .cloth {
    display: grid;
    grid-template-areas: '. top .' 'left middle right' '. bottom .';
    place-items: center;
  }
  .chairs {
    --avatar: 52px;
    --cloth: 132px;
    --tile-width: 25px;
    grid-template-columns: minmax(0, 1fr) var(--cloth) minmax(0, 1fr);
    grid-template-rows: minmax(var(--avatar), auto) auto auto;
    gap: 0.5rem 0.25rem;
  }
  .cloth {
    grid-area: middle;
    grid-template-columns: repeat(3, 1fr);
    grid-template-rows: repeat(3, 1fr);
    width: var(--cloth);
    height: var(--cloth);
    padding: 3px;
    border: 7px solid #6b3f1d;
    border-radius: 20px;
    background: radial-gradient(#2b9770, #14604a);
    box-shadow:
      inset 0 0 12px #0008,
      0 0 0 1px #3a2009,
      0 8px 18px #0007;
    line-height: 0;
  }
  .chair {
    position: relative;
    max-width: 100%;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .top {
    grid-area: 1 / 1 / 2 / -1;
  }
  .bottom {
    grid-area: 3 / 1 / 4 / -1;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
    border-radius: var(--radius);
    line-height: 1.25;
  }
  /* Above and below, the words stand beside the face, which stays in line with the table. */
  :is(.top, .bottom) button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.6rem;
    text-align: start;
  }
  :is(.top, .bottom) .face {
    grid-column: 2;
  }
  .face {
    position: relative;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #ffffff80,
      0 3px 8px #0007;
  }
  .mine .face {
    box-shadow:
      0 0 0 3px var(--gold),
      0 3px 8px #0007;
  }
  .free {
    display: grid;
    place-items: center;
    width: var(--avatar);
    height: var(--avatar);
    border: 2px dashed #ffffff8c;
    background: #0002;
    box-shadow: none;
  }
  small {
    position: absolute;
    top: -0.5em;
    right: 65%;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--gold);
    color: #3b2703;
    font-size: calc(var(--small) * 0.85);
    font-weight: 600;
    white-space: nowrap;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 100%;
  }
  bdi {
    font-weight: 600;
  }
  .status {
    color: var(--muted);
    font-size: var(--small);
  }
  .ready {
    color: var(--gold);
    font-weight: 600;
  }
  .speech {
    position: absolute;
    top: 0;
    z-index: 2;
    pointer-events: none;
  }
  .left .speech {
    left: calc(100% + 0.3rem);
  }
  .right .speech {
    right: calc(100% + 0.3rem);
  }
  :is(.top, .bottom) .speech {
    right: calc(50% + var(--avatar) / 2 + 0.3rem);
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .chairs {
      --avatar: 72px;
      --cloth: 220px;
      --tile-width: 42px;
      gap: 1rem 0.5rem;
    }
  }
  @media (max-height: 420px) {
    .chairs {
      --avatar: 40px;
      --cloth: 108px;
      --tile-width: 20px;
      gap: 0.35rem 0.25rem;
    }
  }
</style>
