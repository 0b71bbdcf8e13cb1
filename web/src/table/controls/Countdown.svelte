<!-- The seconds left before the server answers for the player. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Icon from '../../lib/ui/Icon.svelte';

  /** `deadline` is on the clock of `performance.now`. */
  let { deadline }: { deadline: number } = $props();

  const URGENT = 5;
  let now = $state(performance.now());
  const seconds = $derived(Math.max(0, Math.ceil((deadline - now) / 1000)));

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span class={{ urgent: seconds <= URGENT }} role="timer" aria-label={t('table.seconds', { count: seconds })}>
  <Icon name="clock" />{seconds}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.15em;
    padding: 0.15em 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: #3b2703;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  @media (orientation: landscape) and (max-height: 480px) {
    span {
      flex-direction: column;
      padding: 0.2em;
      border-radius: 0.7em;
      font-size: 14px;
    }
  }
  .urgent {
    background: #c51f27;
    color: #fff;
  }
</style>
