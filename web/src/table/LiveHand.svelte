<!-- One hand in play: the board as far as it has been shown, and all that lets a player act on it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../lib/i18n.svelte';
  import { settings } from '../lib/settings.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Beside from './board/Beside.svelte';
  import Board from './board/Board.svelte';
  import type { Sprite } from './board/scene';
  import ActionBar from './controls/ActionBar.svelte';
  import { button, PLACES } from './controls/buttons';
  import { Choosing } from './controls/choosing.svelte';
  import Countdown from './controls/Countdown.svelte';
  import HandButtons from './controls/HandButtons.svelte';
  import { isLockedIn, isPointedOut, isWinning } from './controls/highlights';
  import { hintFor } from './controls/hint';
  import HintLine from './controls/HintLine.svelte';
  import Questions from './controls/Questions.svelte';
  import WaitList from './controls/WaitList.svelte';
  import { readinessAfter } from './controls/waits';
  import { docked } from './docked';
  import { TableEffects } from './effects.svelte';
  import Effects from './effects/Effects.svelte';
  import Log from './Log.svelte';
  import News from './News.svelte';
  import { concealed, fold, pointsOf } from './position';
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
    hints = null,
    pace = 'normal',
    held = false,
    goesOn = false,
    refusals,
    onact,
    onpace,
    ...slots
  }: TableProps = $props();

  // This component lasts for one hand and one viewer.
  const { info, seat, events: given } = untrack(() => hand);
  const { facts } = info;
  const { family } = facts;

  const touch = new MediaQuery('(hover: none)');
  const effects = new TableEffects(given, facts);
  const { playback } = effects;
  let sheet = $state<'menu' | 'log' | null>(null);
  let resultClosed = $state(false);
  let deadline = $state<number | null>(null);

  const shown = $derived(playback.shown);
  const events = $derived(hand.events.slice(0, shown));
  const caughtUp = $derived(shown >= hand.events.length && !playback.current);
  const choosing = new Choosing(
    () => (caughtUp && !held ? hand.prompt : null),
    () => facts.assist,
    (prompt, action) => onact(prompt, action),
  );
  const prompt = $derived(choosing.prompt);
  const help = $derived(
    hints && hints.prompt !== prompt?.id ? { ...hints, discards: [], withheld: [], declarable: null } : hints,
  );

  const position = $derived(fold(facts, events, choosing.picked));
  const win = $derived(position.settlements.find(({ role }) => role === 'win'));
  const over = $derived(!!position.ended && !effects.finale);
  // The scores wait for the birds, or they would give them away.
  const counted = $derived(position.settlements.filter((settlement) => over || settlement !== win));
  const logged = $derived(
    events.filter((event) => event.type !== 'paid' || counted.includes(event.settlement)),
  );
  const people = $derived(
    before.map((person, seat) => ({ ...person, total: person.total + pointsOf(counted, seat) })),
  );
  const nameOf = (seat: number) => people[seat].name;

  const own = $derived(seat === null || position.ended ? [] : concealed(position.players[seat]));
  const lifted = $derived(own.find(({ id }) => id === choosing.lifted) ?? null);
  const discarding = $derived(!!prompt?.offers.some(({ type }) => type === 'discard'));
  const told = $derived(
    hintFor({
      position,
      events,
      seat,
      prompt,
      hints: help,
      lifted: lifted?.tile ?? null,
      facts,
      twoSteps: touch.current || settings.large,
    }),
  );

  const buttons = $derived.by(() => {
    const buttons = choosing.buttons(help?.withheld ?? [], lifted);
    if (!facts.assist && !choosing.question && own.length && !buttons.some(({ place }) => place === PLACES)) {
      buttons.push(button({ type: 'win' }, []));
    }
    return buttons;
  });

  $effect(() => {
    const [{ events }, tempo] = [hand, TEMPO[pace]];
    untrack(() => effects.follow(events, tempo));
  });
  onDestroy(() => effects.stop());

  $effect(() => {
    const seconds = hand.prompt?.forced ? null : hand.prompt?.seconds;
    deadline = seconds == null ? null : performance.now() + 1000 * seconds;
  });

  const promptId = $derived(caughtUp && !held ? hand.prompt?.id : undefined);
  const refused = $derived(refusals);
  $effect(() => {
    void [promptId, refused];
    untrack(() => {
      choosing.begin();
      if (!prompt) return;
      // A tile that was raised for a look must not be thrown by the tap that was meant to put it down.
      if (touch.current) choosing.lifted = null;
      if (!prompt.forced && (facts.assist || prompt.offers.length > 2)) turnChime();
    });
  });

  function lift(tile: string) {
    choosing.lifted = own.filter((piece) => piece.tile === tile).pop()?.id ?? null;
  }

  const lit = (sprite: Sprite) =>
    win
      ? isWinning(sprite, position, win)
      : isPointedOut(sprite, lifted?.tile ?? null, prompt?.offers ?? [], help?.declarable);
  const dim = (sprite: Sprite) =>
    seat !== null && !position.ended && isLockedIn(sprite, position.players[seat]);
</script>

{#snippet actions()}<ActionBar
    {buttons}
    note={told.note}
    onpress={(pressed) => choosing.press(pressed, lifted)}
  />{/snippet}
{#snippet log()}<Log events={logged} {family} name={nameOf} />{/snippet}

<div class="table" data-prompt={choosing.armed ? prompt?.id : null}>
  <Board
    {position}
    {facts}
    viewer={seat ?? watched}
    faceUp={seat === null ? [] : [seat]}
    {people}
    portrait={slots.portrait}
    heading={docked.current ? '' : heading}
    lifted={lifted?.id}
    {lit}
    {dim}
    tempo={effects.tempo}
    cleared={effects.finale?.kind === 'birds'}
    controls={buttons.length ? actions : undefined}
    unused={Math.min(...buttons.map(({ place }) => place - 1)) / PLACES}
  >
    {#snippet menu()}
      <Button icon="menu" aria-label={t('table.menu')} data-menu onclick={() => (sheet = 'menu')} />
    {/snippet}
    {#snippet tools()}
      {#if !docked.current}{@render slots.coach?.({ prompt, docked: false, lift })}{/if}
      {@render slots.tools?.()}
    {/snippet}
    {#snippet hint()}
      <div class="strip">
        {#if over}
          <Button kind="primary" onclick={() => (resultClosed = false)}>{t('table.result.show')}</Button>
        {:else if slots.status}
          {@render slots.status()}
        {:else}
          <HintLine hint={told} {facts} />
          {#if prompt && deadline}<Countdown {deadline} />{/if}
        {/if}
      </div>
    {/snippet}
    {#snippet children(scene)}
      <HandButtons
        sprites={own.map(({ id }) => scene.sprites[id])}
        lifted={lifted?.id ?? null}
        playable={(tile) => !!choosing.discardOf(tile)}
        readiness={(tile) => readinessAfter(tile, prompt, help)}
        onlift={(id) => (choosing.lifted = id)}
        onthrow={(id) => choosing.throw(scene.sprites[id])}
      />
      {#each scene.sides.keys() as place (place)}
        <Beside {scene} seat={place}>{@render slots.seatExtra?.(place)}</Beside>
      {/each}
      {#if !docked.current}
        {@render slots.advice?.({ prompt, docked: false, lift, box: scene.plan.clear })}
      {/if}
      <Questions box={scene.plan.field} {choosing} {facts} />
      <Effects {scene} {effects} {family} name={nameOf} />
    {/snippet}
  </Board>
</div>

{#if docked.current}
  <SidePanel rules={title} {heading} {log}>
    <Standings {people} gains={people.map((_, seat) => pointsOf(counted, seat))} viewer={seat} />
    {@render slots.coach?.({ prompt, docked: true, lift })}
    {#if told.waits.length}<div class="waits"><WaitList waits={told.waits} {facts} /></div>{/if}
  </SidePanel>
{/if}

<News events={effects.news} {family} name={nameOf} {buttons} {discarding} />

{#if over && !resultClosed}
  <ResultSheet
    {position}
    {family}
    {people}
    viewer={seat}
    {goesOn}
    footer={slots.afterHand}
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
  .table {
    flex: 1;
    min-width: 0;
  }
  .strip {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 100%;
  }
  .waits {
    padding: 0 0.45rem;
    border-top: 1px solid var(--line);
  }
  .scroll {
    height: 55vh;
  }
</style>
