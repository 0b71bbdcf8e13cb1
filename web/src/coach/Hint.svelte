<!-- The coach's advice at one prompt of a live table: on a card in `box`, or else bare. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Advice, HintRequest } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can } from '../lib/transport';
  import { keyFor } from '../room/keys';
  import type { Box } from '../table/board/geometry';
  import { askCoach } from './api';
  import Awaited from './Awaited.svelte';
  import CoachCard from './CoachCard.svelte';
  import Told from './Told.svelte';

  interface Props {
    code: string;
    prompt: string;
    lift: (tile: string) => void;
    box?: Box;
    onclose: () => void;
  }

  let { code, prompt, lift, box, onclose }: Props = $props();

  function ask() {
    const request: HintRequest = { secret: keyFor(code)?.secret ?? '', prompt, expert: can.coach };
    return askCoach<Advice>(`tables/${code}/hint`, request);
  }
  const answer = latest(() => untrack(ask));
</script>

{#snippet told()}
  <Awaited {answer}>
    {#snippet children(advice)}<Told {advice} onpoint={lift} />{/snippet}
  </Awaited>
{/snippet}

{#if box}
  <CoachCard {box} title={t('coach.title')} offered={answer.value?.offered} {onclose} children={told} />
{:else}
  {@render told()}
{/if}
