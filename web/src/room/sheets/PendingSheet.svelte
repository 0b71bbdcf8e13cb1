<!-- What the table has agreed, and will do once the hand is over. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { comingTerms, motionWords } from '../../members/motions';
  import RuleChanges from './RuleChanges.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const room = $derived(here.room);

  $effect(() => {
    if (!room.agreed.length) onclose();
  });
</script>

<Sheet title={t('room.pending.title')} {onclose}>
  <ul class="bulleted">
    {#each room.agreed as proposal (proposal.id)}<li>{motionWords(room, proposal)}</li>{/each}
  </ul>
  {#if room.agreed.some(({ motion }) => motion.type === 'change_rules')}
    <RuleChanges now={room.settings} next={comingTerms(room)} />
  {/if}
  {#snippet footer()}<Button kind="primary" onclick={onclose}>{t('ui.ok')}</Button>{/snippet}
</Sheet>
