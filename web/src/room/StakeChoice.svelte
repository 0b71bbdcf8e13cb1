<!-- One's own standing 飘, where the rules leave it to each player. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import { useRoom } from './context';
  import Field from '../lib/ui/Field.svelte';

  const here = useRoom();
  const { connection } = here;

  const stakes = $derived(here.room.facts.stakes);
  const options = $derived([
    { value: null, label: t('room.stake.ask') },
    ...stakes.map((points) => ({ value: points, label: points ? String(points) : t('room.stake.none') })),
  ]);
</script>

{#if connection.seated && stakes.length > 1}
  <Field label={t('room.stake.mine')}>
    <Segmented
      label={t('room.stake.mine')}
      {options}
      bind:value={() => connection.you.stake, (points) => connection.send({ type: 'set_stake', points })}
    />
  </Field>
{/if}
