<!-- Everything that can be done in a room, as a grid of buttons. -->
<script lang="ts">
  import type { ClientMessage, Motion } from '../generated/wire';
  import { dotted, t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Icon from '../lib/ui/Icon.svelte';
  import type { IconName } from '../lib/ui/icons';
  import { useRoom, type Panel } from './context';
  import { roomTitle } from '../members/names';
  import { settingWords } from '../members/motions';

  let { onchoose }: { onchoose: () => void } = $props();

  const here = useRoom();
  const { room, connection } = $derived(here);

  type Item = [shown: unknown, key: string, icon: IconName, does: Panel | ClientMessage];

  const propose = (motion: Motion): ClientMessage => ({ type: 'propose', motion });

  const items = $derived.by((): Item[] => {
    const { me, seated, hand, underWay } = connection;
    const friends = !room.solo;

    const paused = room.paused_by !== null;
    const piloted = me?.autopilot ?? false;
    return [
      [friends, 'invite', 'share', { name: 'invite' }],
      [true, 'rules', 'book', { name: 'rules' }],
      [room.stage !== 'waiting', 'scores', 'chart', { name: 'scores' }],
      [room.agreed.length, 'pending', 'clock', { name: 'pending' }],
      [
        !room.circle && (me ? room.match > 1 : room.earlier_matches.length),
        'matches',
        'list',
        { name: 'matches' },
      ],
      [true, friends ? 'people' : 'opponents', 'people', { name: 'people' }],
      [
        seated && friends && underWay,
        paused ? 'resume' : 'pause',
        paused ? 'play' : 'pause',
        { type: 'pause', paused: !paused },
      ],
      [seated && underWay, piloted ? 'take_over' : 'autopilot', 'bot', { type: 'autopilot', on: !piloted }],
      [seated || connection.hosting, 'settings', 'edit', { name: 'settings' }],
      [me, 'voice', 'microphone', { name: 'voice' }],
      [me && can.share, 'seat', 'key', { name: 'seat' }],
      [!seated && !room.circle && (friends || !me), 'recover', 'key', { name: 'recover' }],
      [hand && room.stage !== 'waiting', 'wall', 'shield', { name: 'wall' }],
      [
        seated && !room.chairs.includes(null) && room.stage !== 'over',
        'redraw',
        'dice',
        propose({ type: 'redraw' }),
      ],
      [
        friends && connection.hosting,
        room.locked ? 'unlock' : 'lock',
        'lock',
        { type: 'lock', locked: !room.locked },
      ],
      [me, friends ? 'leave' : 'end', friends ? 'exit' : 'flag', { name: 'leave' }],
    ];
  });

  function choose(does: Item[3]) {
    onchoose();
    if ('name' in does && !('type' in does)) here.show(does);
    else connection.send(does);
  }
</script>

{#if !room.solo}
  <p class="muted">{dotted(roomTitle(room), ...settingWords(room.settings))}</p>
{/if}
<div class="room-menu">
  {#each items.filter(([shown]) => shown) as [, key, icon, does] (key)}
    <button type="button" onclick={() => choose(does)}>
      <Icon name={icon} /><span>{t(`room.menu.${key}`)}</span>
    </button>
  {/each}
</div>

<style>
  p {
    margin: 0 0 0.5rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.75rem, 1fr));
    gap: 0.4rem;
    margin-bottom: 0.75rem;
  }
  button {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 0.2rem;
    min-height: 4rem;
    padding: 0.35rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--accent);
    font-size: 1.15rem;
  }
  span {
    color: var(--ink);
    font-size: var(--small);
    line-height: 1.15;
    overflow-wrap: normal;
  }
</style>
