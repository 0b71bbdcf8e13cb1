<!-- Pattern chips. A tap counts one once more, and a tap past its most clears it. -->
<script lang="ts">
  import type { Chip } from '../../generated/wire';
  import { chipName } from '../words';
  import Key from './Key.svelte';

  interface Props {
    family: string;
    chips: Chip[];
    /** All that the form has, if `chips` are only some of them. */
    all?: Chip[];
    named: Record<string, number> | undefined;
    how?: string;
    onchange: (named: Record<string, number>) => void;
  }

  let { family, chips, all = chips, named = {}, how, onchange }: Props = $props();

  function tap(chip: Chip) {
    const times = ((named[chip.id] ?? 0) + 1) % (chip.most + 1);
    const others = all.filter(
      ({ id, excludes }) =>
        named[id] && id !== chip.id && !excludes.includes(chip.id) && !chip.excludes.includes(id),
    );
    const kept = Object.fromEntries(others.map(({ id }) => [id, named[id]]));
    onchange(times ? { ...kept, [chip.id]: times } : kept);
  }
</script>

{#each chips as chip (chip.id)}
  {const times = $derived(named[chip.id] ?? 0)}
  {const apart = $derived(!!how && !!chip.ways && !chip.ways.includes(how))}
  <Key chip on={times > 0} disabled={apart && !times} data-chip={chip.id} onclick={() => tap(chip)}>
    {chipName(family, chip.id, times || 1)}
    {#if chip.worth}<small>{chip.worth * (times || 1)}</small>{/if}
  </Key>
{/each}
