<script lang="ts">
  import type { NameWaits, RuleFacts } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { tileName } from '../../lib/tiles/names';
  import Button from '../../lib/ui/Button.svelte';
  import GroupedHand from '../../score/GroupedHand.svelte';
  import { refusalText } from '../../score/words';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import PosedHand from './PosedHand.svelte';
  import TileChoice from './TileChoice.svelte';
  import Working from './Working.svelte';

  let { exercise, frame, facts }: { exercise: NameWaits; frame: Frame; facts: RuleFacts } = $props();

  const { claim, among, waits } = $derived(exercise);
  const answer = $derived(waits.map(({ tile }) => tile));
  let chosen = $state<string[]>([]);
  let checked = $state(false);
  const wrong = $derived(chosen.filter((tile) => !answer.includes(tile)));

  function toggle(tile: string) {
    chosen = chosen.includes(tile) ? chosen.filter((other) => other !== tile) : [...chosen, tile];
  }
</script>

<Desk {frame} right={checked ? !wrong.length && chosen.length === answer.length : null}>
  <PosedHand {claim} {facts} />
  {#if checked}
    <TileChoice
      tiles={among.filter((tile) => answer.includes(tile) || wrong.includes(tile))}
      {chosen}
      right={answer}
      {wrong}
      bySuit
    />
    <Working>
      {#each waits as { tile, self_draw: { score, refusal } } (tile)}
        {#if score}<GroupedHand groups={score.groups} width={28} />
        {:else if refusal}<p>
            {t('table.hint.about', { tile: tileName(tile), reason: refusalText(refusal) })}
          </p>{/if}
      {/each}
    </Working>
  {:else}
    {#if facts.minimum}<p class="muted">{t('learn.any_value')}</p>{/if}
    <TileChoice tiles={among} {chosen} bySuit ontap={toggle} />
  {/if}
  {#snippet answers()}
    <Button kind="primary" size="big" data-check disabled={!chosen.length} onclick={() => (checked = true)}>
      {t('learn.check')}
    </Button>
  {/snippet}
</Desk>

<style>
  .muted {
    margin: 0;
    text-align: center;
  }
</style>
