<!-- 准备, and then whom the table is waiting for. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { useRoom } from './context';
  import { namesOf } from '../members/names';

  let { label, size = 'medium' }: { label: string; size?: 'medium' | 'big' } = $props();

  const here = useRoom();
  const { room, connection } = $derived(here);

  const free = $derived(room.chairs.filter((member) => member === null).length);
  const awaited = $derived(
    room.members
      .filter(({ chair, ready, online, autopilot }) => chair !== null && !ready && (online || !autopilot))
      .map(({ id }) => id),
  );
  const status = $derived(
    free
      ? t('room.chairs_free', { count: free })
      : awaited.length
        ? t('room.waiting_for', { names: namesOf(room, awaited) })
        : t('room.all_ready'),
  );
</script>

<div class="ready">
  {#if connection.seated && !connection.me?.ready}
    <Button kind="primary" {size} wide onclick={() => connection.send({ type: 'ready' })}>{label}</Button>
  {:else}
    <p role="status">{status}</p>
    {#if connection.seated && !room.solo}
      {#if awaited.length}
        <Button size="small" icon="bell" onclick={() => connection.send({ type: 'say', phrase: 'hurry' })}>
          {t('room.nudge')}
        </Button>
      {/if}
      <Button size="small" onclick={() => connection.send({ type: 'ready', ready: false })}>
        {t('room.unready')}
      </Button>
    {/if}
  {/if}
</div>

<style>
  .ready {
    display: flex;
    flex: 1 1 10rem;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4rem;
    min-height: 2.75rem;
  }
  .ready > :global(.small) {
    flex: none;
  }
  p {
    flex: 1 1 7.5em;
    margin: 0;
    font-size: var(--small);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
