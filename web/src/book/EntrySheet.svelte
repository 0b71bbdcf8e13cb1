<!-- A new or edited entry: its fields, what it would come to, and Save, which never waits for the server. -->
<script lang="ts">
  import { linkTermsTo } from '../score/links';
  import type { AddEntry, BookSheet, EditEntry } from '../generated/wire';
  import { language, t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { mayDiscard } from '../lib/ui/confirm.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Columns from './Columns.svelte';
  import { missing, settingOf, type Draft } from './draft';
  import AdjustFields from './fields/AdjustFields.svelte';
  import DeclaredFields from './fields/DeclaredFields.svelte';
  import DrawnFields from './fields/DrawnFields.svelte';
  import GiveFields from './fields/GiveFields.svelte';
  import KongFields from './fields/KongFields.svelte';
  import MistakeFields from './fields/MistakeFields.svelte';
  import RulesFields from './fields/RulesFields.svelte';
  import SeatsFields from './fields/SeatsFields.svelte';
  import StakesFields from './fields/StakesFields.svelte';
  import WinFields from './fields/WinFields.svelte';
  import KnockOns from './KnockOns.svelte';
  import Notice from './Notice.svelte';
  import type { OpenBook } from './open.svelte';
  import Outcome from './Outcome.svelte';
  import { previewed } from './preview.svelte';
  import { endsHand } from './words';

  interface Props {
    book: OpenBook;
    sheet: BookSheet;
    draft: Draft;
    onclose: () => void;
  }

  let { book, sheet, draft = $bindable(), onclose }: Props = $props();

  const setting = $derived(settingOf(sheet, book.held, draft.was?.id ?? draft.before));
  const { names, form, table, sure } = $derived(setting);
  linkTermsTo(() => setting.ruling);
  const question = $derived(missing(draft.entry, setting));
  const change: AddEntry | EditEntry = $derived.by(() => {
    const entry = $state.snapshot(draft.entry);
    return draft.was ? { type: 'edit', entry } : { type: 'add', entry, before: draft.before };
  });
  const preview = previewed(
    () => book,
    () => (question ? undefined : change),
  );
  const outcome = $derived(question ? undefined : preview.value);
  const objection = $derived(
    question || preview.stale ? undefined : (preview.refusal ?? outcome?.row.misfit?.words[language()]),
  );
  const title = $derived.by(() => {
    const kind = t(`scorebook.entry.${draft.entry.type}`);
    return sure && endsHand(draft.entry)
      ? `${t('book.hand', { number: table.hand })} · ${t('scorebook.deals', { name: names[table.dealer] })}`
      : kind;
  });

  let working = $state<HTMLElement>();

  const showWorking = () => working?.scrollIntoView({ block: 'start', behavior: 'smooth' });

  // Not the sheet's own `unsaved`, which asks about a link or a reload too: a draft outlives both.
  async function dismiss() {
    if (JSON.stringify(draft.entry) === draft.begun || (await mayDiscard())) onclose();
  }

  function save() {
    if (change.type === 'add') book.save({ ...change, known: draft.known }, $state.snapshot(draft.seen));
    else book.edit($state.snapshot(draft.was!), change.entry);
    // The newest row's payments are at the top.
    if (!draft.was && !draft.before) scrollTo(0, 0);
    onclose();
  }
</script>

<Sheet {title} onclose={dismiss} wide={draft.entry.type === 'win'}>
  {#if !draft.was && book.known.length > draft.known}<Notice text={t('scorebook.conflict.added')} />{/if}
  <div class={{ steady: draft.entry.type !== 'drawn', halves: draft.entry.type === 'win' }}>
    {#if draft.entry.type === 'win'}
      <WinFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'declared'}
      <DeclaredFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'kong'}
      <KongFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'drawn'}
      <DrawnFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'mistake'}
      <MistakeFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'stakes'}
      <StakesFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'seats'}
      <SeatsFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'adjust'}
      <AdjustFields bind:entry={draft.entry} {setting} />
    {:else if draft.entry.type === 'give'}
      <GiveFields bind:entry={draft.entry} {setting} onsave={draft.was ? undefined : save} />
    {:else if draft.entry.type === 'rules'}
      <RulesFields bind:entry={draft.entry} />
    {/if}

    <div>
      {#if outcome && !outcome.row.misfit}
        <div bind:this={working} class={{ stale: preview.stale }} aria-busy={preview.stale}>
          <KnockOns knockOns={outcome.knock_ons} {sheet} />
          <Outcome row={outcome.row} {names} {form} />
          {#if endsHand(draft.entry) && !draft.was && !draft.before}
            <p class="muted">{t('book.next_dealer', { name: names[outcome.table.dealer] })}</p>
          {/if}
        </div>
      {/if}
      <input
        bind:value={draft.entry.note}
        aria-label={t('book.note')}
        placeholder={t('book.note')}
        maxlength="200"
        autocomplete="off"
      />
    </div>
  </div>

  {#snippet footer()}
    {#if outcome?.knock_ons.length && !objection}
      <button type="button" class="others" onclick={showWorking}>
        {t('book.knock_on.title', { count: outcome.knock_ons.length })} ›
      </button>
    {/if}
    <div class={['result', { stale: preview.stale }]} role="status">
      {#if question}
        <span class="muted">{t(question)}</span>
      {:else if objection}
        <span class="objection">{objection}</span>
      {:else if preview.blind}
        <span class="muted">{t('book.waiting.blind')}</span>
      {:else if outcome?.row.points.some(Boolean)}
        <button type="button" title={t('book.arithmetic')} onclick={showWorking}>
          <Columns {names} points={outcome.row.points} labelled />
        </button>
      {:else if outcome && draft.entry.type === 'mistake'}
        <span class="muted">{t('book.no_fine')}</span>
      {/if}
    </div>
    <Button kind="primary" size="big" disabled={!!question || !!objection} onclick={save}>
      {t('ui.save')}
    </Button>
  {/snippet}
</Sheet>

<style>
  /* The sheet keeps its height as answers come in, so that no key moves from under the thumb. */
  .steady {
    min-height: min(100vh - 10rem, 36rem);
  }
  @media (max-width: 520px) {
    .steady {
      min-height: calc(100vh - 10rem);
    }
  }
  @media (min-width: 720px) {
    .halves {
      display: grid;
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
      column-gap: 1.25rem;
    }
  }

  p {
    margin: 0 0 0.6rem;
  }
  input {
    width: 100%;
  }
  .result {
    flex: 1 1 0;
    min-width: 0;
  }
  .result button {
    display: block;
    width: 100%;
  }
  .others {
    width: 100%;
    margin-top: -0.2rem;
    border-radius: 0.4rem;
    background: var(--amber);
    font-size: var(--small);
    line-height: 1.9;
  }
  .objection {
    display: block;
    color: var(--danger);
    font-size: var(--small);
    line-height: 1.25;
  }
</style>
