<!-- Fetches the sheet of my voice when it is opened, since no first screen needs it. -->
<script lang="ts">
  import { loadAreas, t } from '../lib/i18n.svelte';
  import { toast } from '../lib/ui/toasts.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const loading = Promise.all([import('./VoiceSheet.svelte'), loadAreas(['voice', 'table'])]).then(
    ([sheet]) => sheet.default,
    () => {
      toast(t('ui.unreachable'), 'error');
      onclose();
    },
  );
</script>

{#await loading then VoiceSheet}
  {#if VoiceSheet}<VoiceSheet {onclose} />{/if}
{/await}
