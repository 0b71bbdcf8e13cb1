<script lang="ts">
  import type { Level } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Segmented from '../lib/ui/Segmented.svelte';

  const LEVELS: Level[] = can.coach ? ['novice', 'veteran', 'expert'] : ['novice', 'veteran'];

  let { level = $bindable() }: { level: Level | null } = $props();

  const options = $derived(LEVELS.map((value) => ({ value, label: t(`room.level.${value}`) })));
</script>

<Segmented label={t('room.bot_level')} {options} bind:value={level} />
