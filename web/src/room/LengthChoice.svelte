<!-- How many hands a match has: a usual number, any other, or no end. -->
<script lang="ts">
  import type { RulesChoice } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import { plannedLength } from '../members/motions';
  import Stepper from '../rules/Stepper.svelte';
  import Field from '../lib/ui/Field.svelte';

  const USUAL = [4, 8, 16];
  const MOST = 999;

  let { hands = $bindable(), rules }: { hands: number | null; rules?: RulesChoice } = $props();

  let other = $state(hands !== null && !USUAL.includes(hands));

  const options = $derived([
    ...USUAL.map((value) => ({ value, label: String(value) })),
    { value: 'other' as const, label: t('room.other_length') },
    { value: null, label: t('room.no_end') },
  ]);

  function choose(choice: number | 'other' | null) {
    other = choice === 'other';
    hands = choice === 'other' ? (hands ?? USUAL[0]) : choice;
  }
</script>

<Field label={t('room.length')} help={hands && rules ? plannedLength({ hands, rules }) : undefined}>
  <Segmented label={t('room.length')} {options} value={other ? 'other' : hands} onchange={choose} />
  {#if other && hands !== null}
    <div>
      <Stepper label={t('room.length')} value={hands} least={1} most={MOST} onchange={(n) => (hands = n)} />
    </div>
  {/if}
</Field>

<style>
  div {
    justify-self: end;
  }
</style>
