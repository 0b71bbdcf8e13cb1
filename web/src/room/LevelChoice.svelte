<script lang="ts">
  import type { Level } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { can, request } from '../lib/transport';
  import Segmented from '../lib/ui/Segmented.svelte';

  const LEVELS: Level[] = can.coach ? ['novice', 'veteran', 'expert'] : ['novice', 'veteran'];

  let { level = $bindable() }: { level: Level | null } = $props();

  let ownBot = $state(false);
  if (can.share) {
    request('GET /api/server').then(
      (server) => (ownBot = server.own_bot),
      () => {},
    );
  }

  const levels: Level[] = $derived(ownBot ? [...LEVELS, 'own'] : LEVELS);
  const options = $derived(levels.map((value) => ({ value, label: t(`room.level.${value}`) })));
</script>

<Segmented label={t('room.bot_level')} {options} bind:value={level} />
