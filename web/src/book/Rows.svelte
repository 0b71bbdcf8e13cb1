<!-- The rows, newest first: those that wait to be sent, then those in the book. -->
<script lang="ts">
  import type { BookRow, BookSheet } from '../generated/wire';
  import { language, t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import type { BookEntry } from './draft';
  import Columns from './Columns.svelte';
  import { details, endsHand, headline } from './words';

  interface Props {
    sheet: BookSheet;
    waiting: BookEntry[];
    onopen: (id: string) => void;
  }

  let { sheet, waiting, onopen }: Props = $props();

  const PAGE = 100;
  let shown = $state(PAGE);
  const lines: { entry: BookEntry; row?: BookRow }[] = $derived.by(() => {
    const written = sheet.rows.map((row) => {
      const unsent = waiting.find(({ id }) => id === row.entry.id);
      return unsent ? { entry: unsent } : { entry: row.entry, row };
    });
    const added = waiting.filter(({ id }) => !sheet.rows.some(({ entry }) => entry.id === id));
    return [...written, ...added.map((entry) => ({ entry }))].reverse();
  });
</script>

<ol class="divided" aria-label={t('book.rows')}>
  {#each lines.slice(0, shown) as { entry, row } (entry.id)}
    {const moves = $derived(!!row?.points.some(Boolean))}
    <li class={{ struck: entry.struck, waiting: !row, misfit: row?.misfit }} data-type={entry.type}>
      <button type="button" onclick={() => onopen(entry.id)}>
        <span class="words">
          {#if !row}
            <span class="number"><Icon name="clock" /></span>
          {:else if endsHand(entry)}
            <span class="number hand" aria-label={t('book.hand', { number: row.table.hand })}>
              {row.table.hand}
            </span>
          {:else}
            <span class="number" aria-hidden="true">·</span>
          {/if}
          <span class="told">
            <b>{headline(entry, sheet)}</b>
            <span class="muted">{details(entry, sheet, row)}</span>
          </span>
          {#if entry.struck}
            <span class="muted">{t('book.row.undone')}</span>
          {/if}
        </span>
        {#if !row}
          <span class="why">{t(can.share ? 'book.waiting.row' : 'book.waiting.row_phone')}</span>
        {:else if row.misfit}
          <span class="why">{t('scorebook.left_out', { reason: row.misfit.words[language()] })}</span>
        {:else if moves}
          <Columns
            names={sheet.cover.people}
            points={row.points}
            dealer={row.settlement ? row.table.dealer : undefined}
          />
        {/if}
      </button>
    </li>
  {/each}
</ol>
{#if lines.length > shown}<Button wide kind="quiet" onclick={() => (shown += PAGE)}>
    {t('book.earlier')}
  </Button>{/if}

<style>
  ol {
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  button {
    width: 100%;
    min-height: 2.75rem;
    padding: 0.4rem 0;
    outline-offset: -3px;
    text-align: start;
  }
  button:active {
    background: var(--sunken);
  }
  .words {
    display: flex;
    align-items: baseline;
    gap: 0.45rem;
    padding-inline: 0.55rem;
    font-size: 0.95rem;
    line-height: 1.4;
  }
  .number {
    flex: none;
    min-width: 1.4rem;
    color: var(--muted);
    text-align: center;
  }
  .hand {
    padding-inline: 0.2rem;
    border-radius: 0.7rem;
    background: var(--sunken);
    color: var(--ink);
    font-size: var(--small);
    font-weight: 700;
  }
  .told {
    flex: 1;
    overflow-wrap: anywhere;
  }
  b {
    margin-right: 0.2rem;
    font-weight: 600;
  }
  .why {
    display: block;
    padding: 0 0.55rem 0 2.4rem;
    font-size: var(--small);
  }
  .struck .told {
    color: var(--muted);
    text-decoration: line-through;
  }
  .waiting {
    background: var(--amber);
  }
  .misfit {
    background: #fdece8;
  }
  .misfit .why {
    color: var(--danger);
  }
</style>
