<!-- Tells screen readers of play as it happens, and of what may be done. -->
<script lang="ts">
  import type { Action, Sighting } from '../generated/wire';
  import { listed, t } from '../lib/i18n.svelte';
  import type { SeatName } from '../score/words';
  import type { ActionButton } from './controls/buttons';
  import { describe, spoken } from './narration';

  interface Props {
    events: Sighting[];
    family: string;
    name: SeatName;
    buttons: ActionButton[];
    offers: readonly Action[];
  }

  let { events, family, name, buttons, offers }: Props = $props();

  const choices = $derived(buttons.filter(({ actions }) => actions.length).map(({ label }) => label));
</script>

<div class="visually-hidden" role="log" aria-live="polite" data-news>
  {#each events as event (event)}
    {const line = $derived(describe(event, family, name))}
    {#if line}<p>{spoken(line)}</p>{/if}
  {/each}
  {#if offers.some(({ type }) => type === 'discard')}<p>{t('table.hint.your_turn')}</p>{/if}
  {#if choices.length}<p>{t('table.you_may', { choices: listed(choices) })}</p>{/if}
</div>
