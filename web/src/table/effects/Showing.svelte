<!-- What is shown to all while play goes on: an opening or mid-hand win, a false call, or its fine. -->
<script lang="ts">
  import type { CalledFalsely, Paid } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Tiles from '../../lib/tiles/Tiles.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import GroupedHand from '../../score/GroupedHand.svelte';
  import Payments from '../../score/Payments.svelte';
  import Pointers from '../../score/Pointers.svelte';
  import { refusalText, type SeatName } from '../../score/words';
  import type { Box } from '../board/geometry';
  import Panel from '../controls/Panel.svelte';
  import { paid } from '../narration';

  interface Props {
    box: Box;
    event: Paid | CalledFalsely;
    family: string;
    name: SeatName;
    onskip: () => void;
  }

  let { box, event, family, name, onskip }: Props = $props();

  const width = $derived(Math.min(36, (box.w - 60) / 14));
  const title = $derived(
    event.type === 'paid'
      ? paid(event.settlement, family, name)
      : t('table.log.called_falsely', { name: name(event.seat) }),
  );
</script>

<Panel {box} name="showing" {title}>
  {#if event.type === 'called_falsely'}
    <Tiles tiles={event.hand} {width} />
    <p class="muted">{refusalText(event.refusal)}</p>
  {:else}
    {const { settlement } = $derived(event)}
    {#each settlement.scores as { winner, groups } (winner)}
      <div
        class="proof"
        style:width="{Math.min(box.w - 46, 46 * groups.flatMap(({ tiles }) => tiles).length)}px"
      >
        <GroupedHand {groups} width={box.h < 300 ? 32 : 40} />
      </div>
    {:else}
      <Payments transfers={settlement.transfers} {family} {name} />
    {/each}
    <Pointers {settlement} {family} {name} />
  {/if}
  <Button kind="primary" onclick={onskip}>{t('table.play_on')}</Button>
</Panel>

<style>
  .proof {
    max-width: 100%;
  }
  .proof > :global(*) {
    justify-content: center;
    padding-top: 0;
  }
</style>
