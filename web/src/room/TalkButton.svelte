<!-- Hold to talk to the table, or tap to start and again to send. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { useRoom } from './context';

  let props: ComponentProps<typeof Button> = $props();

  const { talk } = useRoom();
</script>

<Button
  {...props}
  kind={talk.on ? 'primary' : props.kind}
  icon="microphone"
  aria-label={t('room.talk')}
  aria-pressed={talk.on}
  data-talk
  onpointerdown={talk.press}
  onclick={talk.click}
  oncontextmenu={(event) => event.preventDefault()}
/>

<style>
  /* A finger that is held must not scroll, select or open a menu. */
  :global([data-talk]) {
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
</style>
