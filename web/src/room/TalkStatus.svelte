<!-- Shows in the status line that the microphone is on, since a banner would move the table. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { fit } from '../lib/ui/fit';
  import { useRoom } from './context';

  const { talk } = useRoom();
</script>

<div>
  <!-- A screen reader that counted the seconds aloud would be recorded. -->
  <p class="pill" role="timer" {@attach fit}>{talk.words}</p>
  {#if !talk.held}
    <Button size="small" icon="close" aria-label={t('ui.cancel')} onclick={talk.cancel} />
    <Button size="small" kind="primary" icon="check" aria-label={t('room.chat.send')} onclick={talk.finish} />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
    height: 100%;
  }
  p {
    min-width: 0;
    max-height: 100%;
    padding: 0.25em 0.5em;
    background: #96201a;
    overflow: hidden;
    font-size: var(--small);
    line-height: 1.1;
  }
  div > :global(.button) {
    --side: 0;
    flex: none;
    width: 36px;
    height: min(100%, 40px);
    padding: 0;
    font-size: 16px;
  }
  /* Beside a claim's buttons there is no room for it, and the microphone sends too. */
  @media (max-width: 640px) and (orientation: landscape) {
    div > :global(.primary) {
      display: none;
    }
  }
</style>
