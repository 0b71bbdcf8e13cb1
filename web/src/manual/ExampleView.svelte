<!-- One example as the referee judged it, with the way into the calculator. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { calculatorAddress } from '../calc/address';
  import type { Example, Group, ManualEntry } from '../generated/wire';
  import { signed, t, withMinus } from '../lib/i18n.svelte';
  import { meldTiles } from '../lib/tiles/melds';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import Button from '../lib/ui/Button.svelte';
  import type { OptionValue } from '../rules/ruleset';
  import { phrase } from '../rules/words';
  import { gain } from '../score/arithmetic';
  import GroupedHand from '../score/GroupedHand.svelte';
  import Payments from '../score/Payments.svelte';
  import Pointers from '../score/Pointers.svelte';
  import { seatNames } from '../score/seats';
  import { patternName, refusalText, valueText } from '../score/words';

  interface Props {
    example: Example;
    entry: ManualEntry;
    family: string;
    first: boolean;
    onleave?: () => void;
    /** Further tiles of a position. */
    children: Snippet;
  }

  let { example, entry, family, first, onleave, children }: Props = $props();

  const { question, request, hand, settlement, refusal, waits, aside } = $derived(example);
  const seatName = $derived(seatNames(example.players));
  const score = $derived(settlement?.scores[0]);
  const tried = $derived(entry.kind === 'option' && question !== 'waits');
  const lit = $derived(
    score?.patterns.filter(({ id }) => id === entry.id).flatMap(({ groups }) => groups ?? []),
  );
  // Payments are spelt out where they are the subject.
  const itemised = $derived(
    entry.kind === 'term' || !!settlement?.pointers.length || entry.kind === 'option',
  );

  /** The tiles as they are held, for a hand that has no reading. */
  const held = $derived<Group[]>([
    ...hand.melds.map((meld) => ({ kind: 'loose' as const, tiles: meldTiles(meld), meld: meld.kind })),
    { kind: 'loose', tiles: hand.tiles },
    ...(hand.win.length ? [{ kind: 'loose' as const, tiles: hand.win.slice(0, 1), winning: 0 }] : []),
  ]);
  const address = $derived(
    question === 'opening'
      ? calculatorAddress(
          { ...request, birds: '' },
          hand.birds.map(([rank]) => Number(rank)),
        )
      : calculatorAddress(request),
  );
</script>

<figure>
  {#if first || !tried}
    {#if score && question === 'score'}
      <GroupedHand groups={score.groups} lit={lit?.length ? lit : null} width={34} />
    {:else}
      <GroupedHand groups={held} width={34} />
      {#if score && score.groups.flatMap(({ tiles }) => tiles).length < hand.tiles.length}
        <p>
          <span class="muted">{t('manual.example.shows')}</span>
          {#each score.groups as group, place (place)}<Tiles tiles={group.tiles} width={22} />{/each}
        </p>
      {/if}
    {/if}
    {#if hand.win.length > 1}
      <p><span class="muted">{t('manual.scene.turned')}</span> <Tiles tiles={hand.win} width={22} /></p>
    {/if}
    {#if aside?.length}
      <p><span class="muted">{t('manual.scene.set_aside')}</span> <Tiles tiles={aside} width={22} /></p>
    {/if}
    {@render children()}
  {/if}
  <div class="result">
    <div>
      {#if tried}<h4>{phrase(family, entry.id, request.options?.[entry.id] as OptionValue)}</h4>{/if}
      {#if settlement && score}
        {#each score.patterns as line, place (place)}
          <svelte:element this={line.id === entry.id ? 'mark' : 'span'} class="pattern">
            {patternName(family, line)}{line.value > 1 || score.patterns.length > 1
              ? ` ${withMinus(line.value)}`
              : ''}
          </svelte:element>
        {/each}
        <p>
          <span class="muted">
            {t(question === 'score' ? `terms.how.${score.how}` : 'terms.settlement.opening')}
            {#if question === 'score' && score.value > 1}· {valueText(family, score.value)}{/if}
            · {t('manual.example.gains')}
          </span>
          <b class="gain">{signed(gain(settlement, score.winner))}</b>
        </p>
      {:else if refusal}
        <b class="refused">{t('manual.example.no_win')}</b>
        {refusalText(refusal)}
      {:else if waits?.length}
        <p><span class="muted">{t('manual.example.waits')}</span> <Tiles tiles={waits} width={22} /></p>
      {:else}
        <span class="muted">{t('manual.example.not_ready')}</span>
      {/if}
    </div>
    <Button
      size="small"
      icon="calculator"
      href={address}
      onclick={onleave}
      aria-label={t('manual.example.open')}
    >
      {t('manual.example.try')}
    </Button>
  </div>
  {#if settlement && itemised}
    <Pointers {settlement} {family} name={seatName} />
    <Payments transfers={settlement.transfers} {family} name={seatName} />
  {/if}
</figure>

<style>
  figure {
    margin: 0.6rem -0.35rem 0;
    padding: 0.5rem 0.35rem;
    border-radius: 0.5rem;
    background: var(--ground);
    font-size: var(--small);
  }
  .result {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-top: 0.25rem;
  }
  .result div {
    flex: 1;
    min-width: 0;
  }
  h4 {
    margin: 0;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.4rem;
    margin: 0.2rem 0 0;
  }
  .pattern {
    display: inline-block;
    margin-right: 0.6em;
  }
  mark {
    font-weight: 600;
  }
  .refused {
    color: var(--danger);
  }
</style>
