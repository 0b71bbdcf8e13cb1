<!-- One hand in play: the board as far as it has been shown, with its menu, side panel and settlement. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Beside from './board/Beside.svelte';
  import Place from './board/Place.svelte';
  import { Choosing } from './controls/choosing.svelte';
  import { isOnBoard } from './controls/keys';
  import WaitList from './controls/WaitList.svelte';
  import { docked } from './docked';
  import { TableEffects } from './effects.svelte';
  import Log from './Log.svelte';
  import PlayerBoard from './PlayerBoard.svelte';
  import { fold, pointsOf } from './position';
  import type { TableProps } from './props';
  import ResultSheet from './ResultSheet.svelte';
  import SidePanel from './SidePanel.svelte';
  import { turnChime } from './sound';
  import Standings from './Standings.svelte';
  import TableMenu from './TableMenu.svelte';
  import { TEMPO } from './timing';

  let {
    hand,
    people: before,
    watched = 0,
    title,
    heading,
    aids = null,
    pace = 'normal',
    held = false,
    goesOn = false,
    refusals,
    onact,
    onpace,
    ...slots
  }: TableProps = $props();

  // This component lasts for one hand and one viewer.
  const { info, seat } = untrack(() => hand);
  const { facts } = info;
  const { family } = facts;

  const effects = new TableEffects(
    () => hand.events,
    () => TEMPO[pace],
    facts,
  );
  const choosing = new Choosing(
    () => (effects.caughtUp && !held ? hand.prompt : null),
    () => facts.assist,
    (prompt, action) => onact(prompt, action),
  );
  let board = $state<PlayerBoard>();
  let sheet = $state<'menu' | 'log' | null>(null);
  let resultClosed = $state(false);
  let deadline = $state<number | null>(null);

  const prompt = $derived(choosing.prompt);
  const help = $derived(
    aids && aids.prompt !== prompt?.id ? { ...aids, discards: [], withheld: [], declarable: null } : aids,
  );

  const position = $derived(fold(facts, effects.shown, choosing.picked));
  const over = $derived(!!position.ended && !effects.finale);
  // The scores wait for the birds, or they would give them away.
  const counted = $derived(position.settlements.filter(({ role }) => over || role !== 'win'));
  const logged = $derived(
    effects.shown.filter((event) => event.type !== 'paid' || counted.includes(event.settlement)),
  );
  const people = $derived(
    before.map((person, seat) => ({ ...person, total: person.total + pointsOf(counted, seat) })),
  );
  const fresh = $derived(!hand.events.some(({ type }) => type === 'discarded' || type === 'paid'));
  const lift = (tile: string) => board?.lift(tile);

  $effect(() => {
    const seconds = hand.prompt?.forced ? null : hand.prompt?.seconds;
    deadline = seconds == null ? null : performance.now() + 1000 * seconds;
  });

  const refused = $derived(refusals);
  $effect(() => {
    if (refused) untrack(() => choosing.begin());
  });

  const toChoose = $derived(
    prompt && !prompt.forced && (facts.assist || prompt.offers.length > 2) && prompt.id,
  );
  $effect(() => {
    if (toChoose) untrack(turnChime);
  });
</script>

<svelte:window
  onkeydown={(event) => over && event.key === 'Enter' && isOnBoard(event) && (resultClosed = false)}
/>

{#snippet log()}<Log events={logged} {family} name={(seat) => people[seat].name} />{/snippet}
{#snippet showResult()}
  <Button kind="primary" onclick={() => (resultClosed = false)}>{t('table.result.show')}</Button>
{/snippet}

<PlayerBoard
  bind:this={board}
  {position}
  {facts}
  viewer={seat ?? watched}
  watching={seat === null}
  {people}
  portrait={slots.portrait}
  {heading}
  banners={slots.banners}
  {held}
  {choosing}
  {effects}
  aids={help}
  {deadline}
  status={over ? showResult : slots.status}
>
  {#snippet menu()}
    <Button icon="menu" aria-label={t('table.menu')} data-menu onclick={() => (sheet = 'menu')} />
  {/snippet}
  {#snippet tools()}
    {#if !docked.current}{@render slots.coach?.({ prompt, docked: false, lift })}{/if}
    {@render slots.tools?.()}
  {/snippet}
  {#snippet children(scene)}
    {#if fresh}<Place box={scene.plan.seats.bottom.front} layer="ground">
        {@render slots.beforePlay?.()}
      </Place>{/if}
    {#each scene.sides.keys() as place (place)}
      <Beside seat={place}>{@render slots.seatExtra?.(place)}</Beside>
    {/each}
    {#if !docked.current}{@render slots.coach?.({ prompt, docked: false, lift, box: scene.plan.clear })}{/if}
  {/snippet}
</PlayerBoard>

{#if docked.current}
  {const waits = $derived(board?.waits() ?? [])}
  <SidePanel rules={title} {heading} {log}>
    <Standings {people} settlements={counted} viewer={seat} portrait={slots.portrait} />
    {@render slots.coach?.({ prompt, docked: true, lift })}
    {#if waits.length}<div class="waits"><WaitList {waits} {facts} /></div>{/if}
  </SidePanel>
{/if}

{#if over && !resultClosed}
  <ResultSheet
    {position}
    {family}
    {people}
    viewer={seat}
    {goesOn}
    footer={slots.afterHand}
    portrait={slots.portrait}
    onclose={() => (resultClosed = true)}
  />
{/if}
{#if sheet === 'menu'}
  <TableMenu
    {heading}
    {pace}
    {onpace}
    items={slots.menu}
    onlog={() => (sheet = 'log')}
    onclose={() => (sheet = null)}
  />
{:else if sheet === 'log'}
  <Sheet title={t('table.log.title')} onclose={() => (sheet = null)}>
    <div class="scroll">{@render log()}</div>
  </Sheet>
{/if}

<style>
  .waits {
    padding: 0 0.45rem;
    border-top: 1px solid var(--line);
  }
  .scroll {
    height: 55vh;
  }
</style>
