<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Rotation } from '../draft';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';

  let { value, onchange }: { value: Rotation; onchange: (rotation: Rotation) => void } = $props();

  const ROTATIONS = ['none', 'winner', 'giver', 'in_turn'] as const;
</script>

<KeyGroup label={t('book.seats.rotating')} columns={2}>
  {#each ROTATIONS as rotation (rotation)}
    <Key on={rotation === value} onclick={() => onchange(rotation)}>
      {t(`book.seats.rotation.${rotation}`)}
    </Key>
  {/each}
</KeyGroup>
