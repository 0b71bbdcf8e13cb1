<!-- What one winner held: by chips, by the tiles themselves or, where hands are counted aloud, by that count. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Way, Winner } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import Chips from './Chips.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import NumberBox from './NumberBox.svelte';
  import SideButton from './SideButton.svelte';
  import TilesSheet from './TilesSheet.svelte';

  interface Props {
    winner: Winner;
    setting: Setting;
    way: Way | undefined;
    label?: string;
    /** The special ways of winning, which players name along with the patterns. */
    ways?: Snippet;
    /** The hand has changed, and with it perhaps the birds that it counts. */
    onchange: () => void;
  }

  let { winner = $bindable(), setting, way, label, ways, onchange }: Props = $props();

  const MOST_WORTH = 400;
  const { form } = $derived(setting);
  const aloud = $derived(form.worths.length > 0);
  const groups = $derived([...new Set(form.chips.map(({ group }) => group))]);
  let itemised = $state(Object.keys(winner.chips ?? {}).length > 0);
  let entering = $state(false);

  function tell(told: Omit<Winner, 'person'>) {
    const { person, declared, winning_tiles } = winner;
    winner = { person, declared, winning_tiles, ...told };
    onchange();
  }
</script>

{#snippet others()}
  {#if aloud}
    <SideButton onclick={() => ((itemised = !itemised), tell({}))}>
      {t(itemised ? 'book.win.by_worth' : 'book.win.by_chips')}
    </SideButton>
  {/if}
  <SideButton onclick={() => (entering = true)}>{t('book.win.enter_tiles')}</SideButton>
{/snippet}

{#if winner.tiles}
  <KeyGroup label={label ?? t('book.win.by_tiles')}>
    {#snippet aside()}<SideButton onclick={() => tell({})}>{t('book.win.no_tiles')}</SideButton>{/snippet}
    <Key chip on onclick={() => (entering = true)}>{t('book.win.change_tiles')}</Key>
    {@render ways?.()}
  </KeyGroup>
{:else if aloud && !itemised}
  <KeyGroup label={t('book.win.worth')} columns={6} aside={others}>
    {#each form.worths as worth (worth)}
      <Key on={winner.worth === worth} onclick={() => tell({ worth })}>{worth}</Key>
    {/each}
  </KeyGroup>
  <KeyGroup>
    {@render ways?.()}
    <NumberBox
      label={t('book.win.other_worth')}
      value={winner.worth}
      most={MOST_WORTH}
      onchange={(worth) => tell({ worth })}
    />
  </KeyGroup>
{:else}
  {#each groups.length ? groups : ['hand'] as group, place (group)}
    <KeyGroup label={label ?? t(`book.group.${group}`)} aside={place ? undefined : others}>
      <Chips
        family={form.family}
        chips={form.chips.filter((chip) => chip.group === group)}
        all={form.chips}
        named={winner.chips}
        how={way?.id}
        onchange={(chips) => tell({ chips })}
      />
      {#if groups.length < 2}{@render ways?.()}{/if}
    </KeyGroup>
  {/each}
  {#if groups.length > 1 && ways}<KeyGroup label={t('book.win.way')}>{@render ways()}</KeyGroup>{/if}
  {#if way && way.tiles > 1}
    <KeyGroup label={t('book.win.winning_tiles')} columns={4}>
      {#each { length: way.tiles }, place (place)}
        <Key
          on={(winner.winning_tiles ?? 1) === place + 1}
          onclick={() => (winner.winning_tiles = place + 1)}
        >
          {place + 1}
        </Key>
      {/each}
    </KeyGroup>
  {/if}
{/if}

{#if aloud && (itemised || winner.tiles || winner.declared != null)}
  <KeyGroup>
    <NumberBox
      label={t('book.win.declared')}
      value={winner.declared}
      most={MOST_WORTH}
      onchange={(declared) => (winner.declared = declared)}
    />
  </KeyGroup>
{/if}

{#if entering}
  <TilesSheet
    {setting}
    {way}
    tiles={winner.tiles}
    ondone={(tiles) => tell({ tiles })}
    onclose={() => (entering = false)}
  />
{/if}
