<!-- Connects to a room, and says so until it is in or has been turned away. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { Connection } from './connection.svelte';
  import RecoveryForm from './RecoveryForm.svelte';
  import Room from './Room.svelte';

  /** With `sit`, a member of the table's circle takes a chair as they come in. */
  let { link, sit }: { link: string; sit: boolean } = $props();

  /** Refusals that one of the table's own people may meet on a new phone. */
  const RECOVERABLE = [
    'server.no_room',
    'server.locked',
    'server.new_link',
    'server.seat_moved',
    'server.wrong_recovery',
  ];

  const connection = new Connection(untrack(() => link));
  onDestroy(() => connection.close());

  const visiting = $derived(connection.room?.circle && !connection.me);
  let asked = false;

  $effect(() => {
    if (sit && connection.room && !asked) {
      asked = true;
      if (visiting) untrack(() => connection.send({ type: 'join', name: '', sit }));
    }
  });
</script>

{#if connection.room && !connection.shutOut}
  <Room {connection} />
{:else}
  {const problem = $derived(connection.shutOut)}
  <main class="screen felt">
    <div class={{ busy: !problem }} aria-hidden="true"><Tile tile="1s" width={64} /></div>
    <p role="status">
      {#if problem}
        {t(problem.key, problem.arguments)}
      {:else}
        {t(connection.drops > 1 ? 'room.unreachable' : 'room.connecting')}
      {/if}
    </p>
    {#if problem?.key === 'circle.error.members_only'}<p>{t('room.ask_circle')}</p>{/if}
    {#if problem || connection.drops > 1}
      <nav>
        <Button onclick={() => connection.redial()}>{t('ui.retry')}</Button>
        <Button kind="primary" href="#/">{t('ui.home')}</Button>
      </nav>
    {/if}
    {#if problem && RECOVERABLE.includes(problem.key)}
      <details open={problem.key === 'server.wrong_recovery'}>
        <summary>{t('room.recover.title')}</summary>
        <RecoveryForm onrecover={(recovery) => connection.redial(recovery)} />
      </details>
    {/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    overflow: auto;
    padding: 1.5rem;
    text-align: center;
  }
  nav {
    display: flex;
    gap: 0.75rem;
  }
  details {
    margin-top: 1rem;
  }
  summary {
    padding: 0.6rem;
  }
  .busy {
    animation: hop 0.6s ease-in-out infinite alternate;
  }
  @keyframes hop {
    to {
      transform: translateY(-0.6rem);
    }
  }
</style>
