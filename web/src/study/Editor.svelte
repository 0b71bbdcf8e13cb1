<!-- Sets a position up by tapping: choose a row, and the keypad adds to it. -->
<script lang="ts">
  import { canMeld, FULL, size, type EnteredMeld } from '../calc/hand';
  import TileKeypad from '../calc/TileKeypad.svelte';
  import type { FormSpec } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { meldTiles } from '../lib/tiles/melds';
  import Button from '../lib/ui/Button.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Toggle from '../lib/ui/Toggle.svelte';
  import { relativeName } from '../score/seats';
  import SideRow from './SideRow.svelte';
  import { copiesFree, handOf, type Study } from './study';

  let { study = $bindable(), spec, onask }: { study: Study; spec: FormSpec; onask: () => void } = $props();

  const MOST_MELDS = 4;
  /** The row that receives tiles: the hand, or a side, of which the player's own is just a river. */
  let row = $state<'hand' | number>('hand');
  let mode = $state<'tile' | EnteredMeld['kind']>('tile');

  const sides = $derived([...Array(spec.players).keys()]);
  const side = $derived(study.sides[row === 'hand' ? 0 : row]);
  const held = $derived(size(handOf(study)));
  const nameOf = (other: number) => relativeName(spec.players, 0, other);
  const choose = (next: typeof row) => ([row, mode] = [next, 'tile']);

  function fits(tile: string): boolean {
    const added = mode === 'tile' ? [tile] : meldTiles({ kind: mode, tile });
    const free = (kind: string) =>
      copiesFree(study, kind, spec.aside) >= added.filter((it) => it === kind).length;
    if (mode === 'tile') return free(tile) && (row !== 'hand' || held < FULL);
    const room = side.melds.length < MOST_MELDS && (row !== 'hand' || held + 3 <= FULL);
    return room && canMeld(spec, { kind: mode, tile }) && added.every(free);
  }

  function add(tile: string) {
    if (mode !== 'tile') side.melds.push({ kind: mode, tile });
    else (row === 'hand' ? study.tiles : side.river).push(tile);
    mode = 'tile';
  }

  function clear() {
    const bare = study.sides.map(() => ({ river: [], melds: [], aside: 0, locked: false }));
    study = { ...study, tiles: [], from: 0, sides: bare, wall: null, stakes: [] };
    choose('hand');
  }
</script>

{#snippet marks(other: number)}
  {const own = $derived(study.sides[other])}
  {#if own.locked || (spec.locks && own.melds.some(({ kind }) => kind === 'kong' || kind === 'closed'))}
    <Toggle label={t('study.locked')} bind:checked={study.sides[other].locked} />
  {/if}
  {#if own.aside || (spec.aside && row === (other || 'hand'))}
    <div class="field">
      <span>{t('study.aside')}</span>
      <Segmented
        label={t('study.aside')}
        options={[0, 1, 2, 3, 4].map((value) => ({ value, label: String(value) }))}
        bind:value={study.sides[other].aside}
      />
    </div>
  {/if}
{/snippet}

<div class="editor">
  <div class="rows">
    <SideRow
      id="hand"
      title={t('study.hand', { count: held })}
      chosen={row === 'hand'}
      onchoose={() => choose('hand')}
      bind:melds={study.sides[0].melds}
      bind:tiles={study.tiles}
      inPlay={held === FULL}
    >
      {#if held === FULL}
        <div class="field">
          <span>{t('study.from')}</span>
          <Segmented
            label={t('study.from')}
            options={sides.map((value) => ({ value, label: value ? nameOf(value) : t('study.drawn') }))}
            bind:value={study.from}
          />
        </div>
      {/if}
      {@render marks(0)}
    </SideRow>
    {#each sides.slice(1) as other (other)}
      <SideRow
        id={String(other)}
        title={t('study.rival', { name: nameOf(other) })}
        chosen={row === other}
        onchoose={() => choose(other)}
        bind:melds={study.sides[other].melds}
        bind:tiles={study.sides[other].river}
      >
        {@render marks(other)}
      </SideRow>
    {/each}
    <SideRow
      id="0"
      title={t('study.own_river')}
      chosen={row === 0}
      onchoose={() => choose(0)}
      bind:tiles={study.sides[0].river}
    />
    <section class="card">
      <div class="field">
        <span>{t('study.seat')}</span>
        <Segmented
          label={t('study.seat')}
          options={sides.map((value) => ({ value, label: t(`terms.seat.${value}`) }))}
          bind:value={study.seat}
        />
      </div>
      <label class="field">
        <span>{t('study.wall')}</span>
        <input
          inputmode="numeric"
          maxlength="3"
          placeholder={t('study.wall_guessed')}
          bind:value={
            () => String(study.wall ?? ''),
            (typed) =>
              (study.wall = /\d/.test((typed = typed.normalize('NFKC')))
                ? Number(typed.replace(/\D/g, ''))
                : null)
          }
        />
      </label>
      <Button kind="quiet" size="small" icon="trash" onclick={clear}>{t('study.clear')}</Button>
    </section>
  </div>
  <div class="keys">
    {#if row !== 0}
      <Segmented
        label={t('calc.entry.adds')}
        options={(['tile', ...spec.melds] as const).map((value) => ({
          value,
          label: t(value === 'tile' && row !== 'hand' ? 'study.discard' : `calc.entry.mode.${value}`),
        }))}
        bind:value={mode}
      />
    {/if}
    <TileKeypad kinds={spec.kinds} wild={spec.wild} left={(tile) => Number(fits(tile))} onpick={add} />
    {#if mode !== 'tile'}
      <p class="muted" role="status">{t(`calc.entry.hint.${mode}`)}</p>
    {:else if held < FULL - 1}
      <p class="muted" role="status">{t('study.more', { count: FULL - held })}</p>
    {:else}
      <Button kind="primary" icon="hint" onclick={onask}>{t('study.ask')}</Button>
    {/if}
  </div>
</div>

<style>
  .editor,
  .rows,
  .keys {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
  }
  .editor {
    margin-top: 0.5rem;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    margin-bottom: 0.4rem;
    font-size: var(--small);
  }
  .editor :global([role='radiogroup'] label) {
    min-width: 0;
    padding-inline: 3px;
    font-size: min(1rem, 16px, 4.4vmin);
  }
  .keys {
    position: sticky;
    bottom: 0;
    z-index: 5;
    gap: 0.25rem;
    margin-inline: -0.75rem;
    padding: 0.35rem 0.4rem max(0.35rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--ground);
  }
  p {
    display: grid;
    place-items: center;
    min-height: 2.75rem;
    margin: 0;
    text-align: center;
  }
  @media (min-width: 720px), (min-width: 540px) and (max-height: 480px) {
    .editor {
      grid-template-columns: minmax(0, 1fr) min(24rem, 52%);
    }
    .keys {
      top: 3.2rem;
      bottom: auto;
      margin: 0;
      padding: 0;
      border: 0;
    }
  }
</style>
