<script lang="ts">
  import { signed } from '../i18n.svelte';

  let { points }: { points: number } = $props();
</script>

<b class={{ gain: points > 0, loss: points < 0 }}>{signed(points)}</b>
