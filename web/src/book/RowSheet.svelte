<!-- One row with its arithmetic. Its keeper can edit it, undo it, or put a forgotten one in before it. -->
<script lang="ts">
  import type { BookSheet } from '../generated/wire';
  import { listed, t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { linkTermsTo } from '../score/links';
  import Columns from './Columns.svelte';
  import { NO_RULES, settingOf, type BookEntry } from './draft';
  import KnockOns from './KnockOns.svelte';
  import Notice from './Notice.svelte';
  import type { OpenBook } from './open.svelte';
  import Outcome from './Outcome.svelte';
  import { previewed } from './preview.svelte';
  import { details, headline } from './words';

  interface Props {
    book: OpenBook;
    sheet: BookSheet;
    entry: BookEntry;
    onedit: () => void;
    oninsert: () => void;
    onclose: () => void;
  }

  let { book, sheet, entry, onedit, oninsert, onclose }: Props = $props();

  const row = $derived(sheet.rows.find((other) => other.entry === entry));
  const first = $derived(entry.id === sheet.rows[0].entry.id);
  const { names, form, table } = $derived(settingOf(sheet, book.held, entry.id));
  const ruling = $derived(sheet.rulings.find(({ id }) => id === entry.id));
  const flipped = $derived({ ...entry, struck: !entry.struck });
  const undoing = previewed(
    () => book,
    () => (first ? undefined : { type: 'edit', entry: flipped }),
  );
  const knockOns = $derived(undoing.value?.knock_ons ?? []);
  let asked = $state(false);

  linkTermsTo(() => sheet.rulings[table.ruling]);

  // Undoing is asked about only when it would change other rows too.
  function flip() {
    if (knockOns.length && !asked) return void (asked = true);
    book.edit(entry, flipped);
    onclose();
  }
</script>

<Sheet title={headline(entry, sheet)} {onclose}>
  {#if asked}
    <KnockOns {knockOns} {sheet} />
  {:else}
    {#if entry.struck}<Notice text={t('book.row.undone_help')} />{/if}
    {#if !row}<Notice text={t(can.share ? 'book.waiting.row' : 'book.waiting.row_phone')} />{/if}
    {#if row && form.family !== NO_RULES && !['rules', 'seats', 'end'].includes(entry.type)}
      <p class="muted">
        {t('book.hand', { number: table.hand })} · {t('scorebook.deals', { name: names[table.dealer] })}
        {#if names.length > table.chairs.length}· {listed(table.chairs.map((person) => names[person]))}{/if}
      </p>
    {/if}
    {#if row}<Outcome {row} {names} {form} />{/if}
    <p>{row?.settlement ? entry.note : details(entry, sheet, row)}</p>
    {#if row && ruling && ruling.preset !== NO_RULES}<RulesSummary rules={ruling} />{/if}
    {#if row?.points.some(Boolean)}<Columns {names} points={row.points} labelled />{/if}
    {#if book.key && row && !first}
      <div>
        <Button kind="quiet" size="small" icon="plus" wide onclick={oninsert}>{t('book.row.insert')}</Button>
      </div>
    {/if}
  {/if}

  {#snippet footer()}
    {#if !book.key}
      <Button wide onclick={onclose}>{t('ui.close')}</Button>
    {:else if asked}
      <Button onclick={() => (asked = false)}>{t('ui.cancel')}</Button>
      <Button kind="primary" onclick={flip}>{t(entry.struck ? 'book.row.restore' : 'book.row.undo')}</Button>
    {:else}
      {#if !first}
        <Button
          kind={entry.struck ? 'primary' : 'danger'}
          icon="undo"
          disabled={undoing.stale && !undoing.blind}
          onclick={flip}
        >
          {t(entry.struck ? 'book.row.restore' : 'book.row.undo')}
        </Button>
      {/if}
      {#if !entry.struck}<Button kind="primary" icon="edit" onclick={onedit}>
          {t('book.row.edit')}
        </Button>{/if}
    {/if}
  {/snippet}
</Sheet>

<style>
  div {
    margin-top: 0.5rem;
    color: var(--accent);
  }
  p {
    margin: 0 0 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
