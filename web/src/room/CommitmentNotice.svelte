<!-- The wall's commitment, shown as a hand begins and before any tile is dealt. -->
<script lang="ts">
  import type { HandState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { useRoom } from './context';
  import { fingerprint } from './commitments';

  let { hand }: { hand: HandState } = $props();

  const here = useRoom();
  // It stays until the first discard, which gives time to read it without a timer to outrun.
  const fresh = $derived(!hand.events.some(({ type }) => type === 'discarded' || type === 'paid'));
</script>

{#if fresh && !here.room.solo}
  <p class="seal">
    <Icon name="shield" />
    {t('room.wall.sealed')} <code>{fingerprint(hand.info.commitment)}</code>
  </p>
{/if}

<style>
  p {
    margin: 0;
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: #06241be6;
    color: #dfeee4;
    font-size: var(--small);
  }
</style>
