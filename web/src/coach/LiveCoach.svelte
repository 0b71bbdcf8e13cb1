<!-- The coach at a live table: a section of the side panel, or else a button in the corner and, given a box, its card. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import type { Box } from '../table/board/geometry';
  import type { CoachSlot } from '../table/props';
  import Hint from './Hint.svelte';
  import type { Hinting } from './hinting.svelte';

  interface Props extends CoachSlot {
    code: string;
    hinting: Hinting;
    box?: Box;
  }

  let { code, hinting, prompt, docked, lift, box }: Props = $props();

  const wanted = $derived(hinting.wants(prompt, docked) ? prompt.id : null);
  const toggle = () => hinting.toggle(prompt);

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (box || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    if (key.toLowerCase() === 'h') toggle();
  }
</script>

<svelte:window {onkeydown} />

{#snippet hint()}
  {#key wanted}{#if wanted}<Hint {code} prompt={wanted} {lift} {box} onclose={toggle} />{/if}{/key}
{/snippet}

{#if box}
  {@render hint()}
{:else if docked}
  <section aria-label={t('coach.title')} data-coach>
    <header>
      <Button size="small" icon="hint" disabled={!prompt} aria-keyshortcuts="h" onclick={toggle}>
        {t('coach.hint')}
      </Button>
      <label class="muted">
        <input
          type="checkbox"
          checked={hinting.always}
          onchange={({ currentTarget }) => hinting.setAlways(currentTarget.checked)}
        />
        {t('coach.always')}
      </label>
    </header>
    {@render hint()}
  </section>
{:else}
  <Button
    kind="quiet"
    icon="hint"
    aria-label={t('coach.hint')}
    aria-expanded={!!wanted}
    aria-keyshortcuts="h"
    disabled={!prompt}
    onclick={toggle}
  />
{/if}

<style>
  section {
    padding: 0.5rem 0.45rem 0;
    border-top: 1px solid var(--line);
  }
  header,
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2rem;
  }
  input {
    accent-color: var(--accent);
  }
</style>
