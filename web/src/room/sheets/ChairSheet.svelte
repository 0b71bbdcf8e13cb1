<script lang="ts">
  import type { ClientMessage, Level } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import Field from '../../lib/ui/Field.svelte';
  import LevelChoice from '../LevelChoice.svelte';
  import { memberOf } from '../../members/names';
  import MemberRow from './MemberRow.svelte';

  let { chair, onclose }: { chair: number; onclose: () => void } = $props();

  const here = useRoom();
  const member = $derived(memberOf(here.room, here.room.chairs[chair]));

  const ask = (message: ClientMessage) => here.connection.send(message) && onclose();
  const seatBot = (level: Level | null) => ask({ type: 'set_bot', chair, level });
</script>

<Sheet title={t('room.chair', { wind: t(`terms.wind.${chair}`) })} {onclose}>
  {#if member}
    <MemberRow {member} ondone={onclose} />
  {:else}
    <Button wide kind="primary" onclick={() => ask({ type: 'sit', chair })}>{t('room.action.sit')}</Button>
    {#if here.connection.hosting}
      <Field label={t('room.seat_bot')}><LevelChoice bind:level={() => null, seatBot} /></Field>
    {/if}
  {/if}
</Sheet>
