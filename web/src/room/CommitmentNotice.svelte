<!-- Says, as a hand begins, that its wall has been committed to. -->
<script lang="ts">
  import type { HandState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { useRoom } from './context';

  let { hand }: { hand: HandState } = $props();

  const here = useRoom();
  // It stays until the first discard, which gives time to read it without a timer to outrun.
  const fresh = $derived(!hand.events.some(({ type }) => type === 'discarded' || type === 'paid'));
</script>

{#if fresh && !here.room.solo}
  <p class="seal">
    <Icon name="shield" />
    {t('room.wall.sealed')}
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
