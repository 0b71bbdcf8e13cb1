<!-- A hand by its tiles, through the calculator's own entry. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { fetchFormSpec, readHand, type Typed } from '../../calc/api';
  import Choice from '../../calc/Choice.svelte';
  import { COPIES, copiesLeft, FULL, handRequest, NO_HAND, size, writeTiles } from '../../calc/hand';
  import HandEntry from '../../calc/HandEntry.svelte';
  import TileList from '../../calc/TileList.svelte';
  import type { Way, WinningTiles } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import { between } from '../../lib/numbers';
  import { tileName } from '../../lib/tiles/names';
  import Button from '../../lib/ui/Button.svelte';
  import Fault from '../../lib/ui/Fault.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import type { Setting } from '../draft';
  import { writtenHand } from '../tiles';
  import KeyGroup from './KeyGroup.svelte';

  interface Props {
    setting: Setting;
    tiles: WinningTiles | null | undefined;
    way?: Way;
    /** Tiles as dealt, which are all given back as the `hand`. */
    dealt?: boolean;
    ondone: (tiles: WinningTiles) => void;
    onclose: () => void;
  }

  let { setting, tiles, way, dealt = false, ondone, onclose }: Props = $props();

  const rules = $derived({ preset: setting.ruling.preset, options: setting.ruling.options });
  const inputs = latest(() => fetchFormSpec(rules));
  const longestChain = $derived(inputs.value?.ways.find(({ id }) => id === way?.id)?.chain ?? 0);
  let hand = $state.raw(NO_HAND);
  let given = $state.raw(NO_HAND);
  let turned = $state.raw<string[]>([]);
  let fa = $state(0);
  let chain = $state(1);
  let error = $state.raw<unknown>();

  const besides = $derived([...turned, ...Array<string>(fa).fill(inputs.value?.aside ?? '')]);

  onMount(async () => {
    if (!tiles) return;
    [fa, chain] = [tiles.fa ?? 0, tiles.chain ?? 1];
    try {
      ({ hand, turned } =
        writtenHand(tiles) ??
        (await readHand(rules, { hand: tiles.hand, melds: tiles.melds, win: tiles.win })));
      given = hand;
    } catch (fault) {
      error = fault;
    }
  });

  function startHand(typed: Typed) {
    const before = { turned, fa, chain };
    [turned, fa, chain] = [typed.turned, typed.aside, 1];
    return () => ({ turned, fa, chain } = before);
  }

  function done() {
    if (dealt) ondone({ hand: writeTiles(hand.tiles), win: '' });
    else ondone({ ...handRequest(hand, turned.slice(0, (way?.tiles ?? 1) - 1)), fa, chain });
    onclose();
  }
</script>

<Sheet title={t(dealt ? 'book.tiles.dealt' : 'book.tiles.title')} {onclose} unsaved={hand !== given}>
  {#if error}<Fault {error} />{/if}
  <HandEntry bind:hand {rules} {besides} {dealt} onnew={startHand} />
  {#if !dealt}
    <div class="more">
      {#if inputs.value?.aside}
        <Choice
          label={t('calc.ask.aside', { name: tileName(inputs.value.aside) })}
          value={fa}
          choices={between(0, COPIES)}
          onchange={(count) => (fa = count)}
        />
      {/if}
      {#if longestChain > 1}
        <Choice
          label={t('calc.ask.chain')}
          value={chain}
          choices={between(1, longestChain)}
          onchange={(count) => (chain = count)}
        />
      {/if}
    </div>
    {#if way && way.tiles > 1 && size(hand) === FULL}
      <KeyGroup label={t('calc.ask.turned')}>
        <TileList
          label={t('calc.ask.turned')}
          bind:tiles={turned}
          most={way.tiles - 1}
          kinds={setting.form.kinds}
          left={(tile) => copiesLeft(hand, tile, besides)}
        />
      </KeyGroup>
    {/if}
  {/if}
  {#snippet footer()}
    <Button kind="primary" wide disabled={size(hand) < FULL - Number(dealt)} onclick={done}>
      {t('ui.ok')}
    </Button>
  {/snippet}
</Sheet>

<style>
  .more {
    display: flex;
    gap: 1rem;
    margin-block: 0.5rem;
  }
</style>
