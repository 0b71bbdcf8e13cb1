<script lang="ts">
  import type { Level } from '../generated/wire';
  import { serverInfo } from '../host/server-info';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can } from '../lib/transport';
  import Segmented from '../lib/ui/Segmented.svelte';

  const LEVELS: Level[] = can.coach ? ['novice', 'veteran', 'expert'] : ['novice', 'veteran'];

  let { level = $bindable() }: { level: Level | null } = $props();

  const server = latest(serverInfo);
  const levels: Level[] = $derived(server.value?.own_bot ? [...LEVELS, 'own'] : LEVELS);
  const options = $derived(levels.map((value) => ({ value, label: t(`room.level.${value}`) })));
</script>

<Segmented label={t('room.bot_level')} {options} bind:value={level} />
