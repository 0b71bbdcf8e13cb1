<!-- The coach at a live table: a section of the side panel, or else a button in the corner and, given a box, its card. -->
<script lang="ts">
  import type { HintRequest } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { keyFor } from '../members/keys';
  import type { CoachSlot } from '../table/props';
  import { askCoach } from './api';
  import Asked from './Asked.svelte';
  import type { Hinting } from './hinting.svelte';
  import Told from './Told.svelte';

  let { code, hinting, prompt, docked, lift, box }: CoachSlot & { code: string; hinting: Hinting } = $props();

  const wanted = $derived(hinting.wants(prompt, docked) ? prompt.id : null);
  const toggle = () => hinting.toggle(prompt, docked);

  function ask() {
    const request: HintRequest = { secret: keyFor(code)?.secret ?? '', prompt: wanted!, expert: can.coach };
    return askCoach('POST /api/tables/{code}/hint', { code, body: request });
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (box || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    if (key.toLowerCase() === 'h' || (key === 'Escape' && docked && wanted)) toggle();
  }
</script>

<svelte:window {onkeydown} />

{#snippet hint()}
  {#key wanted}
    {#if wanted}
      <Asked {ask} {box} onclose={toggle}>
        {#snippet children(advice)}<Told {advice} onpoint={lift} />{/snippet}
      </Asked>
    {/if}
  {/key}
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
