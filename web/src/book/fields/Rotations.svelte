<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Rotation } from '../draft';
  import Field from './Field.svelte';
  import Key from './Key.svelte';

  let { value, onchange }: { value: Rotation; onchange: (rotation: Rotation) => void } = $props();

  const ROTATIONS = ['none', 'winner', 'giver', 'in_turn'] as const;
</script>

<Field label={t('book.seats.rotating')} columns={2}>
  {#each ROTATIONS as rotation (rotation)}
    <Key on={rotation === value} onclick={() => onchange(rotation)}>
      {t(`book.seats.rotation.${rotation}`)}
    </Key>
  {/each}
</Field>
