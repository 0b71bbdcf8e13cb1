<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { comingTerms, motionWords } from '../../members/motions';
  import { namesOf } from '../../members/names';
  import RuleChanges from './RuleChanges.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;
  const proposal = $derived(here.room.proposal);

  /** Nobody can agree to new rules before they have been shown. */
  let rulesShown = $state(false);

  $effect(() => {
    if (!proposal) onclose();
  });

  const vote = (agree: boolean) =>
    connection.send({ type: 'vote', proposal: proposal!.id, agree }) && onclose();
</script>

{#if proposal}
  {const { id, motion, waiting, by } = $derived(proposal)}
  <Sheet title={t('room.vote.title')} {onclose}>
    <p class="motion">{motionWords(here.room, proposal)}</p>
    {#if motion.type === 'change_rules'}{#key id}<RuleChanges
          now={comingTerms(here.room)}
          next={motion}
          bind:shown={rulesShown}
        />{/key}{/if}
    {#if motion.type === 'change_rules' && here.room.stage === 'over'}
      <p>{t('room.for_next_match')}</p>
    {:else}
      <p>{t(`room.motion_help.${motion.type}`, { count: here.room.facts.outside_tiles })}</p>
    {/if}
    <p class="muted">{t('room.waiting_for', { names: namesOf(here.room, waiting) })}</p>
    {#snippet footer()}
      {#if waiting.includes(connection.you.member!)}
        <Button onclick={() => vote(false)}>{t('room.vote.no')}</Button>
        <Button
          disabled={motion.type === 'change_rules' && !rulesShown}
          kind="primary"
          onclick={() => vote(true)}
        >
          {t('room.vote.yes')}
        </Button>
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
