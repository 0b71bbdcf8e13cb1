<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { motionWords } from '../motions';
  import { namesOf } from '../names';
  import RuleChanges from './RuleChanges.svelte';

  /** The sheet rises under a thumb that was on its way to a tile. */
  const GUARD_MS = 700;

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const proposal = $derived(here.room.proposal);

  let guarded = $state(true);
  setTimeout(() => (guarded = false), GUARD_MS);

  $effect(() => {
    if (!proposal) onclose();
  });

  const vote = (agree: boolean) =>
    connection.send({ type: 'vote', proposal: proposal!.id, agree }) && onclose();
</script>

{#if proposal}
  {const { motion, waiting, by } = $derived(proposal)}
  <Sheet title={t('room.vote.title')} onclose={() => guarded || onclose()}>
    <p class="motion">{motionWords(here.room, proposal)}</p>
    {#if motion.type === 'change_rules'}<RuleChanges now={here.room.settings} {motion} />{/if}
    <p>{t(`room.motion_help.${motion.type}`, { count: here.room.facts.outside_tiles })}</p>
    <p class="muted">{t('room.waiting_for', { names: namesOf(here.room, waiting) })}</p>
    {#snippet footer()}
      {#if waiting.includes(connection.you.member!)}
        <Button disabled={guarded} onclick={() => vote(false)}>{t('room.vote.no')}</Button>
        <Button disabled={guarded} kind="primary" onclick={() => vote(true)}>{t('room.vote.yes')}</Button>
      {:else}
        {#if by === connection.you.member || connection.seated}
          <Button onclick={() => vote(false)}>{t('room.vote.withdraw')}</Button>
        {/if}
        <Button kind="primary" onclick={onclose}>{t('ui.ok')}</Button>
      {/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  p {
    margin: 0.4rem 0 0;
    overflow-wrap: anywhere;
  }
  .motion {
    font-size: 1.1rem;
    font-weight: 600;
  }
</style>
