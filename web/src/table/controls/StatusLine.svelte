<!-- The strip above the hand: one sentence, or the waits, such as 打三万 → 听 四筒(剩2) 七筒(剩3). -->
<script lang="ts">
  import type { RuleFacts, CountedWait } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { fit, fitted, overflows, shrink } from '../../lib/ui/fit';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { clamp, TALL, type Box } from '../board/geometry';
  import type { Status } from './status-line';
  import WaitList from './WaitList.svelte';
  import { bestFirst, briefWorth } from './waits';

  let { box, status, facts }: { box: Box; status: Status; facts: RuleFacts } = $props();

  let listed = $state.raw<readonly CountedWait[] | null>(null);
  const tile = $derived(box.w < 190 ? 19 : clamp(19, (box.h - 2) / TALL, 27));

  /** Where room is short the sentence gives way, then all waits but the best, and last the size of the type. */
  function trim(pill: HTMLElement) {
    const chips = [...pill.querySelectorAll<HTMLElement>('.wait')];
    const more = pill.querySelector<HTMLElement>('.more')!;
    for (const chip of chips) chip.hidden = false;
    [more.dataset.count, pill.style.fontSize] = ['', ''];
    pill.removeAttribute('data-brief');
    pill.toggleAttribute('data-brief', overflows(pill));
    for (let hidden = 1; hidden < chips.length && overflows(pill); hidden++) {
      chips[chips.length - hidden].hidden = true;
      more.dataset.count = `+${hidden}`;
    }
    shrink(pill);
  }
</script>

<div class={['strip', { tall: box.h >= 50 }]} data-hint>
  {#if status.waits.length}
    <button
      class="pill"
      onclick={() => (listed = status.waits)}
      aria-haspopup="dialog"
      {@attach fitted(trim)}
    >
      <span class={['full', { warning: status.warning }]}>{status.text}</span>
      <span class={['brief', { warning: status.warning }]}>{status.brief}</span>
      {#each bestFirst(status.waits) as wait (wait.tile)}
        {const worth = $derived(briefWorth(wait, facts))}
        <span class={['wait', { short: worth.short }]} data-wait={wait.tile}>
          <Tile tile={wait.tile} width={tile} dim={!wait.left} />
          <span class="facts">
            <span>{t('table.wait.left', { count: wait.left })}</span>
            {#if worth.text}<b>{worth.text}</b>{/if}
          </span>
        </span>
      {/each}
      <span class="more"></span>
    </button>
  {:else if status.text}
    <p class={['pill', { warning: status.warning }]} {@attach fit}>{status.text}</p>
  {/if}
</div>

{#if listed}
  <Sheet title={t('table.wait.title')} onclose={() => (listed = null)}>
    <WaitList waits={listed} {facts} />
  </Sheet>
{/if}

<style>
  .strip {
    flex: 1;
    min-width: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .tall {
    align-items: flex-end;
  }
  .pill {
    background: #06241be0;
    box-shadow: inset 0 0 0 1px #e8c36a38;
    display: flex;
    align-items: center;
    gap: 2px 0.5em;
    max-width: 100%;
    max-height: 100%;
    padding: 1px 0.7em;
    overflow: hidden;
    line-height: 1.1;
    text-align: center;
  }
  p.pill {
    padding-block: 0.2em;
    text-wrap: balance;
    font-size: max(1em, 15px);
  }
  button.pill {
    white-space: nowrap;
  }
  .tall .pill {
    flex-wrap: wrap;
    justify-content: center;
    padding-block: 0.3em;
    font-size: max(1em, 15px);
  }
  .brief,
  .pill:global([data-brief]) .full {
    display: none;
  }
  .pill:global([data-brief]) .brief {
    display: inline;
  }
  .warning {
    color: #ffd98a;
    font-weight: 600;
  }
  .wait:not([hidden]) {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .facts {
    display: grid;
    font-size: 0.9em;
    text-align: start;
  }
  :global(.large) .facts {
    font-size: 1em;
  }
  :global(.large) .strip:not(.tall) .facts {
    display: flex;
    gap: 0.2em;
  }
  b {
    color: var(--gold);
  }
  .short b {
    color: var(--danger);
  }
  .more::after {
    content: attr(data-count) ' ›';
    color: var(--muted);
  }
</style>
