<!-- 飘. Only the stakes that change are written, so that a correction further up carries through. -->
<script lang="ts">
  import type { StakesEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';

  let { entry = $bindable(), setting }: { entry: StakesEntry; setting: Setting } = $props();

  const { form, names, table, sure } = $derived(setting);
  const people = $derived([
    ...new Set([...setting.players, ...(table.rotation === 'none' ? [] : table.waiting)]),
  ]);

  function stakeOf(person: number): number | undefined {
    return (
      entry.stakes.find((it) => it.person === person)?.points ?? (sure ? table.stakes[person] : undefined)
    );
  }

  function set(person: number, points: number) {
    const others = entry.stakes.filter((stake) => stake.person !== person);
    entry.stakes = sure && points === table.stakes[person] ? others : [...others, { person, points }];
  }
</script>

{#each people as person (person)}
  <KeyGroup label={names[person]} columns={form.stakes.length}>
    {#each form.stakes as points (points)}
      <Key on={stakeOf(person) === points} onclick={() => set(person, points)}>
        {points || t('book.no_stake')}
      </Key>
    {/each}
  </KeyGroup>
{/each}
