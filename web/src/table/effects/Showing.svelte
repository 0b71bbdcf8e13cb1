<!-- What is shown to all while play goes on: an opening or mid-hand win, a false call, or its fine. -->
<script lang="ts">
  import type { CalledFalsely, Paid, Score } from '../../generated/wire';
  import { listed, signed, t } from '../../lib/i18n.svelte';
  import Tiles from '../../lib/tiles/Tiles.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { gain } from '../../score/arithmetic';
  import Payments from '../../score/Payments.svelte';
  import Pointers from '../../score/Pointers.svelte';
  import { patternName, refusalText, type SeatName } from '../../score/words';
  import type { Box } from '../board/geometry';
  import Panel from '../controls/Panel.svelte';
  import { paid } from '../narration';

  interface Props {
    box: Box;
    event: Paid | CalledFalsely;
    family: string;
    name: SeatName;
    onskip: () => void;
  }

  let { box, event, family, name, onskip }: Props = $props();

  const width = $derived(Math.min(36, (box.w - 60) / 14));
  const title = $derived(
    event.type === 'paid'
      ? paid(event.settlement, family, name)
      : t('table.log.called_falsely', { name: name(event.seat) }),
  );

  /** The tiles that show each pattern, under its name. Patterns that rest on the same tiles share them. */
  function proofs({ patterns, groups }: Score) {
    const names: Record<string, string[]> = {};
    for (const pattern of patterns) {
      const shown = pattern.groups?.length ? pattern.groups.map((number) => groups[number]) : groups;
      (names[shown.flatMap(({ tiles }) => tiles).join()] ??= []).push(patternName(family, pattern, groups));
    }
    return Object.entries(names).map(([tiles, names]) => ({
      label: listed(names),
      tiles: tiles.split(','),
    }));
  }
</script>

<Panel {box} name="showing" {title}>
  {#if event.type === 'called_falsely'}
    <Tiles tiles={event.hand} {width} />
    <p class="muted">{refusalText(event.refusal)}</p>
  {:else}
    {const { settlement } = $derived(event)}
    {#each settlement.scores as score (score.winner)}
      <div class="proofs">
        {#each proofs(score) as { label, tiles }, place (place)}
          <figure data-proof>
            <figcaption>{label}</figcaption>
            <Tiles {tiles} width={Math.min(box.h < 300 ? 28 : 38, (box.w - 56) / tiles.length)} />
          </figure>
        {/each}
      </div>
    {:else}
      <Payments transfers={settlement.transfers} {family} {name} />
    {/each}
    <Pointers {settlement} {family} {name} />
    {#if settlement.scores.length}
      <p class="row payers" data-points>
        {#each new Set(settlement.transfers.map(({ payer }) => payer)) as payer (payer)}
          <span>
            <bdi class="ellipsis">{name(payer)}</bdi> <b class="loss">{signed(gain(settlement, payer))}</b>
          </span>
        {/each}
      </p>
    {/if}
  {/if}
  <Button kind="primary" onclick={onskip}>{t('table.play_on')}</Button>
</Panel>

<style>
  .proofs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem 0.8rem;
  }
  figure {
    margin: 0;
  }
  figcaption {
    color: var(--red);
    font-size: var(--small);
    font-weight: 700;
  }
  .payers span {
    display: flex;
    gap: 0.25em;
    max-width: 8em;
    font-size: var(--small);
  }
</style>
