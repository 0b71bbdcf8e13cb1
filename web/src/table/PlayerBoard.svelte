<!-- The board with all that lets one seat act on it: its tiles to tap, the buttons, the hint and the questions. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Action, Aids, RuleFacts } from '../generated/wire';
  import Board from './board/Board.svelte';
  import type { Sprite } from './board/scene';
  import ActionBar from './controls/ActionBar.svelte';
  import { button, PLACES } from './controls/buttons';
  import type { Choosing } from './controls/choosing.svelte';
  import Countdown from './controls/Countdown.svelte';
  import HandButtons from './controls/HandButtons.svelte';
  import { isLockedIn, isPointedOut, isWinning } from './controls/highlights';
  import { statusFor, warning } from './controls/status-line';
  import StatusLine from './controls/StatusLine.svelte';
  import Questions from './controls/Questions.svelte';
  import { readinessAfter } from './controls/waits';
  import type { TableEffects } from './effects.svelte';
  import Effects from './effects/Effects.svelte';
  import News from './News.svelte';
  import { concealed, winOf } from './position';

  interface Props extends Omit<ComponentProps<typeof Board>, 'faceUp'> {
    facts: RuleFacts;
    /** The viewer has no seat, and only looks over this one. */
    watching?: boolean;
    choosing: Choosing;
    /** For a hand that is played out, and not only posed. */
    effects?: TableEffects;
    aids?: Aids | null;
    /** Discards whose tiles are lit. */
    pointed?: readonly Action[];
    /** Said in place of the table's own hint, until a tile is raised. */
    notice?: string;
    /** When the server will answer for the player, on the clock of `performance.now`. */
    deadline?: number | null;
    /** Takes the place of the hint. */
    status?: Snippet;
  }

  let {
    watching,
    choosing,
    effects,
    aids = null,
    pointed = [],
    notice,
    deadline,
    status,
    children: extras,
    ...board
  }: Props = $props();

  const { position, facts, viewer, people } = $derived(board);
  const { prompt, twoSteps } = $derived(choosing);
  const seat = $derived(watching ? null : viewer);
  const offers = $derived(prompt?.offers ?? []);
  const own = $derived(watching || position.ended ? [] : concealed(position.players[viewer]));
  const lifted = $derived(own.find(({ id }) => id === choosing.lifted) ?? null);
  /** A question has the place of the hint and the buttons. */
  const asking = $derived(!!(prompt && choosing.question) || offers.some(({ type }) => type === 'count'));
  const name = (seat: number) => people[seat].name;

  const told = $derived.by(() => {
    if (notice && !lifted) return warning(notice);
    const events = effects?.shown ?? [];
    return statusFor({ position, events, seat, prompt, aids, lifted: lifted?.tile ?? null, facts, twoSteps });
  });

  const buttons = $derived.by(() => {
    if (asking) return [];
    const buttons = choosing.buttons(aids?.withheld ?? [], lifted);
    if (!facts.assist && own.length && !buttons.some(({ place }) => place === PLACES)) {
      buttons.push(button({ type: 'win' }, []));
    }
    return buttons;
  });

  function lit(sprite: Sprite): boolean {
    const win = winOf(position);
    if (win) return isWinning(sprite, position, win);
    return (
      (sprite.zone === 'hand' && pointed.some((it) => it.type === 'discard' && it.tile === sprite.tile)) ||
      isPointedOut(sprite, lifted?.tile ?? null, offers, aids?.declarable)
    );
  }

  export const waits = () => told.waits;

  export function lift(tile: string) {
    choosing.lifted = own.filter((piece) => piece.tile === tile).pop()?.id ?? null;
  }
</script>

{#snippet countdown()}{#if prompt && deadline}<Countdown {deadline} />{/if}{/snippet}
{#snippet actions()}
  <ActionBar {buttons} note={told.note} onpress={(pressed) => choosing.press(pressed, lifted)} />
{/snippet}

<div class="table" data-prompt={choosing.armed ? prompt?.id : null}>
  <Board
    {...board}
    faceUp={watching ? [] : [viewer]}
    lifted={lifted?.id}
    {lit}
    dim={(sprite) => !!own.length && isLockedIn(sprite, position.players[viewer])}
    tempo={effects?.tempo}
    standing={effects?.standing}
    cleared={effects?.finale?.kind === 'birds'}
    controls={buttons.length ? actions : undefined}
    brief={!status && !asking && effects?.finale?.kind !== 'birds'}
    unused={Math.min(...buttons.map(({ place }) => place - 1)) / PLACES}
  >
    {#snippet hint(box)}
      <div class="strip">
        {#if status}
          {@render status()}
        {:else if !asking && !choosing.winning}
          <StatusLine {box} status={told} {facts} />
          {@render countdown()}
        {/if}
      </div>
    {/snippet}
    {#snippet children(scene)}
      <HandButtons
        sprites={own.map(({ id }) => scene.sprites[id])}
        {choosing}
        readiness={(tile) => readinessAfter(tile, prompt, aids)}
      />
      {@render extras?.(scene)}
      <Questions plan={scene.plan} {choosing} {facts} {countdown} />
      {#if effects}<Effects {scene} {effects} {facts} wall={position.wall.length} {name} />{/if}
    {/snippet}
  </Board>
</div>
<News events={effects?.news ?? []} family={facts.family} {name} {buttons} {offers} />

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
</style>
