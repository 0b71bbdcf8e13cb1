<!-- Shows that the microphone is on, and for how much longer. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { useRoom } from './context';

  const { talk } = useRoom();
</script>

{#if talk.on}
  <!-- A screen reader that counted the seconds aloud would be recorded. -->
  <Banner icon="microphone" text={talk.words} silent>
    <Button size="small" onclick={talk.cancel}>{t('ui.cancel')}</Button>
    <Button size="small" kind="primary" onclick={talk.finish}>{t('room.chat.send')}</Button>
  </Banner>
{/if}
