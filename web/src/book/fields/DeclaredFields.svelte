<!-- A win that is paid while the hand goes on. -->
<script lang="ts">
  import type { DeclaredEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import Birds from './Birds.svelte';
  import Chips from './Chips.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import People from './People.svelte';
  import SideButton from './SideButton.svelte';
  import TilesSheet from './TilesSheet.svelte';

  let { entry = $bindable(), setting }: { entry: DeclaredEntry; setting: Setting } = $props();

  const { form, names, players } = $derived(setting);
  const dice = $derived(form.declarables.find(({ kind }) => kind === entry.kind)?.dice);
  /** The kind whose tiles are being entered. */
  let entering = $state<string>();

  function tell(kind: string, chips: Record<string, number>, hand: string | null = null) {
    Object.assign(entry, { kind, chips, hand });
  }
</script>

<People
  label={t('book.ask.who')}
  {names}
  people={players}
  chosen={[entry.person]}
  onpick={(person) => (entry.person = person)}
/>

{#each form.declarables as { kind, chips, dealt } (kind)}
  {const chosen = $derived(entry.kind === kind)}
  <KeyGroup label={t(`terms.settlement.${kind}`)}>
    {#snippet aside()}
      {#if dealt}<SideButton onclick={() => (entering = kind)}>{t('book.win.enter_tiles')}</SideButton>{/if}
    {/snippet}
    <Chips
      family={form.family}
      {chips}
      named={chosen ? entry.chips : {}}
      onchange={(named) => tell(kind, named)}
    />
    {#if chosen && entry.hand != null}
      <Key chip on onclick={() => (entering = kind)}>{t('book.win.change_tiles')}</Key>
    {/if}
  </KeyGroup>
{/each}

{#if dice}
  <Birds
    label={t('book.birds.dice')}
    birds={entry.dice}
    count={dice}
    ranks={[1, 2, 3, 4, 5, 6]}
    onchange={(faces) => (entry.dice = faces.map(Number))}
  />
{/if}

{#if entering}
  {const kind = $derived(entering)}
  <TilesSheet
    {setting}
    dealt
    tiles={entry.hand == null ? null : { hand: entry.hand, win: '' }}
    ondone={({ hand }) => tell(kind, {}, hand)}
    onclose={() => (entering = undefined)}
  />
{/if}
