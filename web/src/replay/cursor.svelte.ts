/** A place in a hand, and moving it by hand or by the clock. */

const BEAT_MS = 700;

export class Cursor {
  step = $state(0);
  playing = $state(false);
  private timer?: ReturnType<typeof setInterval>;

  /** `stops` are counts of events, in order. */
  constructor(readonly stops: readonly number[]) {}

  get last(): number {
    return this.stops.length - 1;
  }

  /** How many events have happened. */
  get events(): number {
    return this.stops[this.step];
  }

  /** The first step by which so many events have happened. */
  stepAt(events: number): number {
    const step = this.stops.findIndex((stop) => stop >= events);
    return step < 0 ? this.last : step;
  }

  go(step: number): void {
    this.pause();
    this.step = Math.max(0, Math.min(step, this.last));
  }

  toggle(): void {
    if (this.playing) return this.pause();
    this.step = this.step === this.last ? 0 : this.step + 1;
    this.playing = this.step < this.last;
    if (this.playing) this.timer = setInterval(() => ++this.step >= this.last && this.pause(), BEAT_MS);
  }

  pause(): void {
    this.playing = false;
    clearInterval(this.timer);
  }
}
