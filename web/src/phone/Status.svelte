<!-- Over every page: how far the download is, and whatever keeps the phone edition from working. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { status } from './status.svelte';

  let dismissed = $state.raw<object>();

  // A page that waits for a broken download would otherwise wait without a word.
  const needed = $derived(status.awaited && status.trouble?.kind === 'broken');
  const trouble = $derived(status.trouble !== dismissed || needed ? status.trouble : undefined);
</script>

{#if trouble}
  <div class="trouble notice paper no-print" role="alert">
    <p>{t(`phone.trouble.${trouble.kind}`)}</p>
    {#if !needed}<Button size="small" onclick={() => (dismissed = status.trouble)}>
        {t('ui.close')}
      </Button>{/if}
    {#if trouble.retry}<Button size="small" kind="primary" onclick={trouble.retry}>
        {t('ui.retry')}
      </Button>{/if}
  </div>
{/if}
{#if status.progress !== undefined}
  {const percent = $derived(Math.floor(100 * status.progress))}
  <div
    class={['progress no-print', { awaited: status.awaited }]}
    role="progressbar"
    aria-valuenow={percent}
    style:--done="{percent}%"
  >
    <span>{t('phone.downloading', { percent })}</span>
  </div>
{:else if status.awaited && !trouble}
  <div class="progress no-print" role="status"><span>{t('phone.starting')}</span></div>
{/if}

<style>
  .trouble {
    position: fixed;
    inset: auto 0.6rem max(0.6rem, env(safe-area-inset-bottom));
    z-index: 90;
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.5rem;
    max-width: 30rem;
    margin-inline: auto;
    box-shadow: 0 4px 18px #0006;
  }
  p {
    flex: 1 1 100%;
    margin: 0;
  }
  .progress {
    position: fixed;
    inset: env(safe-area-inset-top) 0 auto;
    z-index: 90;
    display: grid;
    justify-content: center;
    background: linear-gradient(var(--gold), var(--gold)) 0 0 / var(--done, 0) 3px no-repeat;
    pointer-events: none;
  }
  span {
    padding: 0 0.7em;
    border-radius: 0 0 0.5em 0.5em;
    background: var(--gold);
    color: #3b2703;
    font-size: 12px;
    line-height: 1.4;
  }
  /* The page has nothing to show until the download is done. */
  .awaited span {
    margin-top: 40vh;
    padding: 0.6em 1em;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    font-size: 1rem;
  }
</style>
