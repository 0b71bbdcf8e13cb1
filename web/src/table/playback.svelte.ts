/** Shows a hand's events one after another, for as long as each takes to follow. */

import type { Sighting } from '../generated/wire';
import { showingMs } from './timing';

/** With more events than this in waiting it hurries, and with more than `FAR_BEHIND` it jumps to the end. */
const BEHIND = 14;
const FAR_BEHIND = 40;
const HURRY = 0.25;
/** The call of a win has a few frames to itself, before the hands fall. */
const CALL_MS = 70;

export class Playback {
  /** How many of the events are on the table. */
  shown = $state(0);
  /** The event that is being dwelt on. */
  current = $state.raw<Sighting | null>(null);

  /** Whether the next event has to wait. */
  busy = $state(false);

  private events: readonly Sighting[] = [];
  private tempo = 1;
  private timer?: ReturnType<typeof setTimeout>;

  /** `onshow` hears of each event that is played out, but of none that is jumped over. */
  constructor(
    events: readonly Sighting[],
    private readonly onshow: (event: Sighting) => void,
  ) {
    // Whoever comes in after play has begun sees the table as it is.
    if (events.some(({ type }) => type === 'discarded' || type === 'paid')) this.shown = events.length;
  }

  follow(events: readonly Sighting[], tempo: number): void {
    [this.events, this.tempo] = [events, tempo];
    const waiting = events.length - this.shown;
    if (waiting < 0 || waiting > FAR_BEHIND || document.hidden) {
      this.shown = events.length;
      this.skip();
    } else if (waiting && !this.busy) {
      this.dwell(0);
    }
  }

  /** Dwell no longer on the current event. */
  skip(): void {
    this.stop();
    [this.current, this.busy] = [null, false];
    this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private dwell(ms: number): void {
    this.busy = true;
    this.timer = setTimeout(() => this.skip(), ms);
  }

  /** Each event has a task of its own even if it takes no time, so that a slow phone does not stall on several. */
  private advance(): void {
    if (this.shown >= this.events.length) return;
    const event = this.events[this.shown++];
    this.onshow(event);
    const ms = showingMs(event) * this.tempo * (this.events.length - this.shown > BEHIND ? HURRY : 1);
    if (ms) this.current = event;
    this.dwell(ms || (event.type === 'paid' ? CALL_MS : 0));
  }
}
