<!-- One book: the totals above, its rows or its chart in the middle, and the keeper's keys below. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchFormSpec } from '../calc/api';
  import ScoreChart from '../charts/ScoreChart.svelte';
  import { t } from '../lib/i18n.svelte';
  import { navigate } from '../lib/router.svelte';
  import { recall, remember } from '../lib/storage';
  import { can, extras } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { newId } from './api';
  import BookImage from './BookImage.svelte';
  import BottomBar from './BottomBar.svelte';
  import { blankEntry, NO_RULES, refit, settingOf, type Draft, type BookEntry } from './draft';
  import EntrySheet from './EntrySheet.svelte';
  import KindSheet from './KindSheet.svelte';
  import LatestPayments from './LatestPayments.svelte';
  import Rows from './Rows.svelte';
  import Menu from './menu/Menu.svelte';
  import NamesSheet from './menu/NamesSheet.svelte';
  import { isNew, markNew } from './my-books';
  import NewBookKeys from './NewBookKeys.svelte';
  import Notice from './Notice.svelte';
  import Notices from './Notices.svelte';
  import { OpenBook } from './open.svelte';
  import RowSheet from './RowSheet.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { seriesOf, stepOf, titleOf } from './words';

  let { id, back }: { id: string; back: string } = $props();

  const book = new OpenBook(untrack(() => id));
  const draftKey = `book-draft.${book.id}`;
  const sheet = $derived(book.state?.sheet);
  const title = $derived(sheet ? titleOf(sheet.cover) : t('book.title'));

  // A half-entered row outlives a reload, and a look at the manual.
  let draft = $state(recall<Draft | undefined>(draftKey, undefined));
  let shown = $state<'row' | 'kinds' | 'newcomer' | 'names' | 'image' | 'menu'>();
  /** The row that the sheet shows, or in front of which the chosen kind of entry goes. */
  let opened = $state<string>();
  let charted = $state(false);
  let fresh = $state(isNew(book.id));

  const openedEntry = $derived(
    [...book.waiting, ...(sheet?.rows.map((row) => row.entry) ?? [])].find((entry) => entry.id === opened),
  );

  const ruling = $derived(sheet?.rulings[sheet.table.ruling]);
  const ruled = $derived(ruling?.preset !== NO_RULES);
  // While a save waits, the newest row that is priced is not the one that people are about to pay.
  const newest = $derived(
    book.waiting.length ? undefined : sheet?.rows.filter(({ entry }) => !entry.struck).at(-1),
  );
  const begun = $derived(!!sheet && (sheet.table.hand > 1 || sheet.totals.some(Boolean)));

  $effect(() => book.follow());
  $effect(() => void remember(draftKey, draft));

  // Entering tiles needs this from the server, which may be out of reach by then.
  $effect(() => {
    if (ruling && ruled && book.key) fetchFormSpec(ruling).catch(() => {});
  });

  function show(next?: typeof shown, row?: string) {
    [shown, opened] = [next, row];
  }
  const onclose = () => show();
  const onopen = (row: string) => show('row', row);

  function begin(type: BookEntry['type'], person?: number) {
    const before = shown === 'kinds' ? opened : undefined;
    show();
    const entry = blankEntry(type, settingOf(sheet!, book.held, before), person);
    draft = { entry, before, known: book.known.length, seen: book.known, begun: JSON.stringify(entry) };
  }

  function edit(was: BookEntry) {
    // The book spells every option out; the form wants only those that differ from the preset.
    const ruling = book.waiting.includes(was)
      ? undefined
      : sheet!.rulings.find((other) => other.id === was.id);
    const entry = JSON.parse(JSON.stringify(ruling ? { ...was, options: ruling.options } : was));
    refit(entry, settingOf(sheet!, book.held, was.id));
    draft = { entry, was, known: book.known.length, begun: JSON.stringify(entry) };
    show();
  }

  function end() {
    book.save({ type: 'add', entry: { type: 'end', id: newId() } });
    show('image');
  }

  function remove() {
    book.remove().then(
      () => navigate('#/book', { replace: true }),
      (error: Error) => toast(error.message, 'error'),
    );
  }
</script>

<Page {title} {back} wide>
  {#snippet actions()}
    {#if sheet}
      <span class="narrow">
        <Button
          kind="quiet"
          icon={charted ? 'list' : 'chart'}
          aria-label={t(charted ? 'book.rows' : 'charts.running')}
          onclick={() => (charted = !charted)}
        />
      </span>
      <Button kind="quiet" icon="menu" aria-label={t('book.menu.title')} onclick={() => show('menu')} />
    {/if}
  {/snippet}

  {#if sheet}
    <div class={['book', { charted }]}>
      <div class="main">
        <div class="totals">
          <Scoreboard {sheet} sure={!book.behind} final={book.final} />
          <div class="notices"><Notices {book} {sheet} {onopen} /></div>
        </div>
        {#if newest && !charted}<LatestPayments row={newest} names={sheet.cover.people} />{/if}
        {#if fresh && book.key && !book.circle && can.share}
          <NewBookKeys key={book.key} {title} ondone={() => markNew(book.id, (fresh = false))} />
        {/if}
        {#if extras.BookNotice && begun}<extras.BookNotice />{/if}
        <div class="rows"><Rows {sheet} waiting={book.waiting} {onopen} /></div>
      </div>
      <div class="side">
        <section class="chart card">
          <h2>{t('charts.running')}</h2>
          <ScoreChart series={seriesOf(sheet)} step={stepOf(sheet)} height={260} />
        </section>
        <div class="dock">
          {#if book.gone}
            <Button wide onclick={remove}>{t('book.remove.forget')}</Button>
          {:else if book.refusal}
            <p class="muted">{t('book.refused.first')}</p>
          {:else if book.ending}
            {const ending = $derived(book.ending)}
            <p class="over">{t('book.end.over')}</p>
            <Stack row>
              {#if book.key}
                <Button onclick={() => book.edit(ending, { ...ending, struck: true })}>
                  {t('book.end.go_on')}
                </Button>
              {/if}
              <Button kind="primary" icon="chart" onclick={() => show('image')}>
                {t('charts.image')}
              </Button>
            </Stack>
          {:else if book.key}
            <BottomBar
              setting={settingOf(sheet, book.held)}
              onbegin={begin}
              onmore={() => show('kinds')}
              onend={end}
            />
          {:else if !book.trouble}
            <p class="muted">
              {t(ruled ? 'book.following' : 'book.following_plain', { number: sheet.table.hand })}
            </p>
          {/if}
        </div>
      </div>
    </div>
  {:else if book.trouble}
    <Notice alarm text={book.trouble.message} />
    <Button wide href="#/book">{t('book.shelf.mine')}</Button>
  {:else}
    <p class="muted">{t('ui.loading')}</p>
  {/if}
</Page>

{#if sheet}
  {#if draft && book.key}
    <EntrySheet {book} {sheet} bind:draft onclose={() => (draft = undefined)} />
  {:else if shown === 'kinds'}
    <KindSheet
      form={settingOf(sheet, book.held, opened).form}
      inserting={!!opened}
      onpick={begin}
      onnames={() => show('newcomer')}
      onend={end}
      {onclose}
    />
  {:else if shown === 'newcomer' || shown === 'names'}
    <NamesSheet {book} cover={sheet.cover} adding={shown === 'newcomer'} {onclose} />
  {:else if openedEntry}
    <RowSheet
      {book}
      {sheet}
      entry={openedEntry}
      onedit={() => edit(openedEntry)}
      oninsert={() => show('kinds', opened)}
      {onclose}
    />
  {:else if shown === 'image'}
    <BookImage {book} {sheet} {onclose} />
  {:else if shown === 'menu'}
    <Menu {book} {title} {sheet} onshow={show} onend={end} onremove={remove} {onclose} />
  {/if}
{/if}

<style>
  .book {
    --bar: calc(3rem + env(safe-area-inset-top));
    display: flex;
    flex-direction: column;
    min-height: calc(100vh - var(--bar));
    min-height: calc(100dvh - var(--bar));
    margin-block: -0.75rem min(-1.5rem, -1 * env(safe-area-inset-bottom));
  }
  .main,
  .side {
    display: contents;
  }
  .totals,
  .dock {
    position: sticky;
    z-index: 2;
    margin-inline: -0.75rem;
    padding: 0.5rem 0.75rem;
    background: var(--ground);
  }
  .totals {
    top: var(--bar);
  }
  .notices {
    --notice-margin: 0.4rem 0;
  }
  .dock {
    bottom: 0;
    margin-top: auto;
    padding-block: 0.3rem max(0.5rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  .dock p {
    margin: 0.2rem 0 0;
    text-align: center;
  }
  .dock .over {
    margin-bottom: 0.4rem;
    font-weight: 600;
  }
  .rows,
  .chart {
    margin-bottom: 0.75rem;
  }
  .chart {
    padding: 0.6rem;
  }
  h2 {
    margin: 0 0 0.4rem 0.2rem;
    font-size: 1rem;
  }
  .chart,
  .charted .rows {
    display: none;
  }
  .charted .chart {
    display: block;
  }

  /* With room for two columns, the keys and the chart stand beside the rows. */
  @media (min-width: 720px), (min-width: 540px) and (max-height: 480px) {
    .book {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-items: start;
      column-gap: 1.25rem;
    }
    .main,
    .book .rows,
    .chart {
      display: block;
    }
    .side {
      display: flex;
      flex-direction: column-reverse;
      gap: 0.5rem;
    }
    .dock {
      position: static;
      margin: 0;
      padding-inline: 0;
      border: 0;
    }
    .narrow {
      display: none;
    }
  }
  /* A phone on its side has no height to keep the totals in view, so only the notices stay. */
  @media (min-width: 540px) and (max-height: 480px) {
    .totals {
      display: contents;
    }
    .main {
      padding-top: 0.5rem;
    }
    .notices {
      position: sticky;
      top: var(--bar);
      z-index: 2;
      margin-bottom: 0.5rem;
    }
  }
  @media (min-width: 720px) and (min-height: 560px) {
    .side {
      position: sticky;
      top: var(--bar);
    }
  }
</style>
