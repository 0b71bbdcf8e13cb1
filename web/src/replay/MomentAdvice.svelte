<!-- What the coach would have said at a moment of the replay. -->
<script lang="ts">
  import Awaited from '../coach/Awaited.svelte';
  import Choices from '../coach/Choices.svelte';
  import type { Moment } from '../generated/wire';
  import { latest } from '../lib/latest.svelte';
  import { adviceAt, type OpenedRecord } from './record';

  let { opened, moment }: { opened: OpenedRecord; moment: Moment } = $props();

  const answer = latest(() => adviceAt(opened, moment.move));
</script>

<Awaited {answer}>
  {#snippet children(advice)}<Choices {advice} played={moment.action} />{/snippet}
</Awaited>
