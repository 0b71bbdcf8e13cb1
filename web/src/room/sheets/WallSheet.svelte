<!-- The wall's commitment during a hand, and this page's own check of it afterwards. -->
<script lang="ts">
  import { can, request } from '../../lib/transport';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { judge } from '../proof';
  import { judgeShuffle, partIn } from '../shuffle';
  import { namesOf } from '../../members/names';
  import { firstSeal } from '../commitments';

  let { onclose }: { onclose: () => void } = $props();

  const { connection } = useRoom();
  const { code, hand, room } = connection;
  const { info, events } = hand!;
  const seal = firstSeal(code, info);
  const part = partIn(code, room!.match, info.number);

  async function check() {
    const { text, shares } = await request('GET /api/matches/{match_id}/hands/{hand}/proof', {
      match_id: room!.match_id!,
      hand: info.id,
    });
    const sharers = info.members.filter((_, seat) => shares[seat]);
    const shuffle = judgeShuffle(text, shares, part, hand!);
    return { text, sharers, shuffle, ...judge(text, seal, events, info.facts) };
  }
</script>

{#snippet finding(good: boolean, key: string)}
  <li class={{ good }}>
    <Icon name={good ? 'check' : 'close'} />{t(`room.wall.${good ? key : `not_${key}`}`)}
  </li>
{/snippet}

{#snippet details(revealed: { after?: string; text?: string })}
  <details>
    <summary>{t('room.wall.details')}</summary>
    {#each Object.entries( { before: seal, ...revealed, seal: part?.seal, share: part?.share } ) as [name, code] (name)}
      {#if code}<h3>{t(`room.wall.${name}`)}</h3>
        <code>{code}</code>{/if}
    {/each}
  </details>
{/snippet}

<Sheet title={t('room.menu.wall')} {onclose}>
  {#if room?.match_id && events.some(({ type }) => type === 'ended')}
    {#await check()}
      <p class="muted">{t('ui.loading')}</p>
    {:then { text, digest, sealed, followed, wall, sharers, shuffle }}
      <ul class="card" role="status">
        {@render finding(sealed, 'same')}
        {@render finding(followed, 'followed')}
        <li class={{ good: shuffle === 'fair', unproven: shuffle !== 'fair' && shuffle !== 'broken' }}>
          <Icon name={shuffle === 'fair' ? 'check' : shuffle === 'broken' ? 'close' : 'info'} />{t(
            `room.wall.shuffle.${shuffle}`,
          )}
        </li>
      </ul>
      <p>
        {sharers.length
          ? t('room.wall.sharers', { names: namesOf(room, sharers) })
          : t('room.wall.no_sharers')}
      </p>
      <details>
        <summary>{t('room.wall.see')}</summary>
        <div class="wall">
          {#each wall as tile, place (place)}<Tile {tile} width={24} />{/each}
        </div>
      </details>
      {@render details({ after: digest, text })}
    {:catch error}
      <p role="alert">{error.message}</p>
    {/await}
  {:else}
    <p>{t('room.wall.about')}</p>
    {@render details({})}
  {/if}
  {#if can.share}<p class="muted">{t('room.wall.limit')}</p>{/if}
</Sheet>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
    color: var(--danger);
    font-weight: 600;
    line-height: 1.3;
  }
  .good {
    color: var(--accent);
  }
  .unproven {
    color: inherit;
  }
  h3 {
    margin: 0.7rem 0 0.1rem;
    font-size: var(--small);
  }
  code {
    display: block;
    font-size: var(--small);
    word-break: break-all;
    user-select: all;
  }
  summary {
    padding-block: 0.6rem;
    color: var(--accent);
  }
  .wall {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 1px;
  }
  p {
    margin: 0.4rem 0 0;
  }
</style>
