<!-- Connects to a room, and says so until it is in or has been turned away. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { Connection } from './connection.svelte';
  import Room from './Room.svelte';

  let { code }: { code: string } = $props();

  const connection = new Connection(untrack(() => code));
  onDestroy(() => connection.close());
</script>

{#if connection.room && !connection.shutOut}
  <Room {connection} />
{:else}
  {const problem = $derived(connection.shutOut)}
  <main class="felt">
    <div class={{ busy: !problem }} aria-hidden="true"><Tile tile="1s" width={64} /></div>
    <p role="status">
      {#if problem}
        {t(problem.key, problem.arguments)}
      {:else}
        {t(connection.drops > 1 ? 'room.unreachable' : 'room.connecting')}
      {/if}
    </p>
    {#if problem || connection.drops > 1}
      <nav>
        <Button onclick={() => connection.redial()}>{t('ui.retry')}</Button>
        <Button kind="primary" href="#/">{t('ui.home')}</Button>
      </nav>
    {/if}
  </main>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    padding: 1.5rem;
    text-align: center;
  }
  nav {
    display: flex;
    gap: 0.75rem;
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
