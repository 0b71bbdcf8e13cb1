/** Shows a hand's events one after another, for as long as each takes to follow. */

import type { Pace, Sighting } from '../generated/wire';

export const TEMPO: Record<Pace, number> = { slow: 1.6, normal: 1, fast: 0.55 };

/** With more events than this in waiting it hurries, and with more than `FAR_BEHIND` it jumps to the end. */
const BEHIND = 14;
const FAR_BEHIND = 40;
const HURRY = 0.25;

function dwellMs(event: Sighting): number {
  switch (event.type) {
    case 'rolled':
      return 1100;
    case 'dealt':
    case 'dealt_unseen':
      return 160;
    case 'discarded':
      return 200;
    case 'melded':
    case 'set_down':
    case 'extended':
      return 450;
    case 'exposed':
      return 350;
    case 'turned':
      return 500 + 500 * event.tiles.length;
    case 'offered':
      return event.tiles.length ? 0 : 900;
    case 'called_falsely':
      return 4000;
    case 'paid':
      return { win: 0, declaration: 4000, fine: 2500, side_payment: 1500 }[event.settlement.role];
    default:
      return 0;
  }
}

export class Playback {
  /** How many of the events are on the table. */
  shown = $state(0);
  /** The event that is being dwelt on. */
  current = $state.raw<Sighting | null>(null);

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
    } else if (!this.current) {
      this.advance();
    }
  }

  /** Dwell no longer on the current event. */
  skip(): void {
    this.stop();
    this.current = null;
    this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(): void {
    while (this.shown < this.events.length) {
      const event = this.events[this.shown++];
      this.onshow(event);
      const dwell = dwellMs(event) * this.tempo * (this.events.length - this.shown > BEHIND ? HURRY : 1);
      if (dwell) {
        this.current = event;
        this.timer = setTimeout(() => this.skip(), dwell);
        return;
      }
    }
  }
}
