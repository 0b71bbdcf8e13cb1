<!-- Says why a table waits while the server compiles the expert, which it does once after an install. -->
<script lang="ts">
  import type { RoomState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { poll } from '../lib/poll';
  import { request } from '../lib/transport';
  import Banner from './Banner.svelte';

  const ASK_MS = 1000;

  let { room }: { room: RoomState } = $props();

  let preparing = $state(false);

  // The expert also plays for whoever is away, has left or has run out of time.
  const needed = $derived(
    !!room.settings.clock ||
      room.members.some(
        ({ bot, chair, autopilot, left }) => chair !== null && (bot ? bot === 'expert' : autopilot || left),
      ),
  );

  async function ask() {
    const status = await request('GET /api/bots').catch(() => undefined);
    return (preparing = !!status?.preparing.includes('expert'));
  }

  $effect(() => (needed ? poll(ask, ASK_MS) : undefined));
</script>

{#if needed && preparing}<Banner icon="bot" text={t('host.preparing')} />{/if}
