/** What goes with the events as they are shown: calls, sounds, news for screen readers, and the end of the hand. */

import { onDestroy, untrack } from 'svelte';
import type { Rolled, RuleFacts, Score, Settlement, Sighting } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { actionName, calls, type Call } from './narration';
import { Playback } from './playback.svelte';
import { gong, sound } from './sound';
import { DICE_MS } from './timing';

const CALL_MS = 1100;
const NEWS = 6;
/** The first hand falls after the first of these, and each further one after the second. */
const FALL_MS = [120, 330];

/** What comes between the end of a hand and its settlement sheet. The birds keep their own time. */
export type Finale =
  { kind: 'reveal' } | { kind: 'big'; score: Score } | { kind: 'birds'; settlement: Settlement };

const FINALE_MS = { reveal: 1700, big: 3000 };

export class TableEffects {
  readonly playback: Playback;
  calls = $state.raw<Call[]>([]);
  dice = $state.raw<Rolled | null>(null);
  /** The latest events that were played out. */
  news = $state.raw<Sighting[]>([]);
  finale = $state.raw<Finale | null>(null);
  /** The seats whose hands have yet to fall over, now that the hand has ended. */
  standing = $state.raw<number[]>([]);

  private coming: Finale[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  /** It follows the `given` events at the `paced` tempo, for as long as the component that made it lasts. */
  constructor(
    private readonly given: () => readonly Sighting[],
    private readonly paced: () => number,
    private readonly facts: Pick<RuleFacts, 'big' | 'players'>,
  ) {
    this.playback = new Playback(given(), (event) => this.show(event));
    $effect(() => {
      const [events, tempo] = [given(), paced()];
      untrack(() => this.playback.follow(events, tempo));
    });
    onDestroy(() => {
      clearTimeout(this.timer);
      this.playback.stop();
    });
  }

  readonly tempo = $derived.by(() => this.paced());
  /** The events that are on the table. */
  readonly shown = $derived.by(() => this.given().slice(0, this.playback.shown));
  readonly caughtUp = $derived.by(() => this.playback.shown >= this.given().length && !this.playback.busy);

  /** On to the next part of the finale, or to the settlement. */
  goOn(): void {
    [this.calls, this.standing] = [[], []];
    this.begin(this.coming.shift() ?? null);
  }

  private begin(finale: Finale | null): void {
    clearTimeout(this.timer);
    this.finale = finale;
    if (finale?.kind === 'big') gong();
    if (finale && finale.kind !== 'birds')
      this.timer = setTimeout(() => this.goOn(), FINALE_MS[finale.kind] * this.tempo);
  }

  private prepare(settlement: Settlement): void {
    const big = settlement.scores.filter(({ value }) => value >= (this.facts.big ?? Infinity));
    this.coming = big.map((score) => ({ kind: 'big', score }));
    if (settlement.pointers.length) this.coming.push({ kind: 'birds', settlement });
    // The font is not part of the first screen, and has the time of the reveal to come.
    if (big.length) document.fonts.load('700 1em Patterns', '胡').catch(() => {});
  }

  private show(event: Sighting): void {
    sound(event);
    this.news = [...this.news.slice(1 - NEWS), event];
    for (const call of calls(event)) {
      this.calls = [...this.calls.filter(({ seat }) => seat !== call.seat), call];
      if (!call.grand)
        setTimeout(() => (this.calls = this.calls.filter((other) => other !== call)), CALL_MS * this.tempo);
    }
    if (event.type === 'rolled') {
      this.dice = event;
      setTimeout(() => this.dice === event && (this.dice = null), DICE_MS * this.tempo);
    }
    // The middle of the table is wanted for a tile.
    if (event.type === 'discarded' || event.type === 'turned') this.dice = null;
    if (event.type === 'outranked') toast(t('table.log.outranked', { action: actionName(event.action) }));
    if (event.type === 'paid' && event.settlement.role === 'win') this.prepare(event.settlement);
    if (event.type === 'ended') {
      this.begin({ kind: 'reveal' });
      this.topple(event.winners);
    }
  }

  /** The hands fall over one after another, the winners' first. */
  private topple(winners: readonly number[]): void {
    const others = [...Array(this.facts.players).keys()].filter((seat) => !winners.includes(seat));
    const seats = [...winners, ...others];
    this.standing = seats;
    seats.forEach((_, place) => {
      const wait = (FALL_MS[0] + place * FALL_MS[1]) * this.tempo;
      setTimeout(() => (this.standing = this.standing.slice(1)), wait);
    });
  }
}
