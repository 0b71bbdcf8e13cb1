<!-- The coach's advice at one prompt of a live table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Advice } from '../generated/wire';
  import { latest } from '../lib/latest.svelte';
  import { keyFor } from '../room/keys';
  import { askCoach } from './api';
  import Awaited from './Awaited.svelte';
  import Choices from './Choices.svelte';

  let { code, prompt, lift }: { code: string; prompt: string; lift: (tile: string) => void } = $props();

  const answer = latest(() =>
    untrack(() => askCoach<Advice>(`tables/${code}/hint`, { secret: keyFor(code)?.secret ?? '', prompt })),
  );
</script>

<Awaited {answer}>
  {#snippet children(advice)}<Choices {advice} onpoint={lift} />{/snippet}
</Awaited>
