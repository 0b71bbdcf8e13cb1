<!-- The foot of the settlement sheet: ways to look back at the hand, and the way on. -->
<script lang="ts">
  import type { HandState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { useRoom } from './context';
  import { replayLink, reviewLink } from '../members/links';
  import ReadyButton from './ReadyButton.svelte';
  import TakePart from './TakePart.svelte';
  import TalkButton from './TalkButton.svelte';

  let { hand }: { hand: HandState } = $props();

  const here = useRoom();
  const { room, connection, show } = $derived(here);
  const player = $derived(hand.seat === null ? null : connection.you.member);
</script>

<div class="next">
  <nav>
    {#if room.match_id}
      <Button size="small" href={replayLink(room.match_id, hand.info.id, player)}>{t('room.replay')}</Button>
      {#if player !== null && can.coach}
        <Button size="small" href={reviewLink(room.match_id, hand.info.id, player)}>
          {t('room.review')}
        </Button>
      {/if}
    {/if}
    {#if connection.me && !room.solo}
      <Button size="small" icon="chat" aria-label={t('room.say')} onclick={() => show({ name: 'chat' })} />
      <TalkButton size="small" />
    {/if}
    <Button size="small" icon="menu" aria-label={t('room.more')} onclick={() => show({ name: 'menu' })} />
  </nav>
  <div class={['on', { visiting: !connection.me }]}>
    {#if room.stage === 'over'}
      <Button kind="primary" wide onclick={() => show({ name: 'scores' })}>{t('room.see_result')}</Button>
      {#if !connection.me}<TakePart />{/if}
    {:else if room.stage === 'between'}
      <ReadyButton label={t('room.next_hand')} />
      {#if !connection.seated}<TakePart />{/if}
    {/if}
  </div>
</div>

<style>
  .next {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  nav {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 5px;
  }
  .next nav > :global(.button) {
    flex: 1 0 auto;
    min-width: 40px;
    padding-inline: 0.25em;
    white-space: nowrap;
  }
  .on {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    flex: 2 1 8rem;
  }
  /* A visitor has the ways in as well, which need a line of their own. */
  .visiting {
    flex-basis: 100%;
    flex-wrap: wrap;
  }
  .visiting > :global(.button) {
    flex: 1 1 auto;
    width: auto;
  }
  @media (max-height: 420px) {
    .next,
    nav {
      flex-wrap: nowrap;
    }
    nav {
      flex-shrink: 0;
    }
  }
</style>
