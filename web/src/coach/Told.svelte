<!-- Advice as this player likes it told: plainly with the numbers folded away, or as the list of choices. -->
<script lang="ts">
  import type { Advice } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Choices from './Choices.svelte';
  import InGroups from './InGroups.svelte';
  import MoveName from './MoveName.svelte';
  import Words from './Words.svelte';
  import { sentence } from './words';

  let { advice, onpoint }: { advice: Advice; onpoint?: (tile: string) => void } = $props();
</script>

{#if advice.simple && (settings.simpleHints || !advice.choices.length)}
  {const { action, groups, reasons } = $derived(advice.simple)}
  <div data-simple>
    <MoveName {action} {onpoint} />
    <p><Words pieces={sentence(advice.family, reasons)} /></p>
    <InGroups {groups} />
  </div>
  {#if advice.choices.length}
    <details>
      <summary>{t('coach.simple.numbers')}</summary>
      <Choices {advice} {onpoint} />
    </details>
  {/if}
{:else}
  <Choices {advice} {onpoint} />
{/if}

<style>
  p {
    margin: 0.2rem 0;
  }
  summary {
    padding: 0.4rem 0;
    color: var(--muted);
    font-size: var(--small);
  }
</style>
