/** Goes through some clips in turn, and records each as it is said. */

import { GROUPS } from './clips';
import { clipIn } from './speech';
import { CLIP_SECONDS, SAMPLE_RATE } from './wav';

/** The silence that ends a word, and a phrase, which may have a comma. */
const PAUSE_SECONDS = { word: 0.45, phrase: 0.9 };
/** Time to see that a clip was taken, before the next words appear. */
const TAKEN_SECONDS = 0.4;
/** With nothing heard, it says so after the first of these, and gives up after the second. */
const PATIENCE_SECONDS = [6, 60];
/** Enough for the longest clip, with the quiet round it. */
const KEPT_SECONDS = CLIP_SECONDS + 2;

export interface Step {
  place: number;
  stage: 'listening' | 'unheard' | 'taken' | 'finished' | 'given_up' | 'refused';
}

export class Dictation {
  step: Step = { place: 0, stage: 'listening' };
  #samples = new Float32Array();
  /** Since the words appeared, or were taken. */
  #seconds = 0;

  /** `keep` gives false if it cannot. */
  constructor(
    private readonly names: readonly string[],
    private readonly keep: (name: string, clip: Uint8Array) => boolean,
  ) {}

  /** Take the next samples from the microphone. */
  hear(batch: Float32Array): void {
    const kept = this.#samples.subarray(-KEPT_SECONDS * SAMPLE_RATE);
    this.#samples = new Float32Array(kept.length + batch.length);
    this.#samples.set(kept);
    this.#samples.set(batch, kept.length);
    this.#seconds += batch.length / SAMPLE_RATE;

    const { place, stage } = this.step;
    // What is heard meanwhile is kept, for one who knows the next word and says it at once.
    if (stage === 'taken') return void (this.#seconds >= TAKEN_SECONDS && this.#goOn());
    const name = this.names[place];
    const clip = clipIn(this.#samples, PAUSE_SECONDS[name in GROUPS.phrases ? 'phrase' : 'word']);
    if (clip) {
      this.step = { place, stage: this.keep(name, clip) ? 'taken' : 'refused' };
      [this.#samples, this.#seconds] = [new Float32Array(), 0];
    } else if (this.#seconds > PATIENCE_SECONDS[0]) {
      this.step = { place, stage: this.#seconds > PATIENCE_SECONDS[1] ? 'given_up' : 'unheard' };
    }
  }

  skip(): void {
    this.#samples = new Float32Array();
    this.#goOn();
  }

  #goOn(): void {
    const { place } = this.step;
    this.step =
      place + 1 < this.names.length ? { place: place + 1, stage: 'listening' } : { place, stage: 'finished' };
    this.#seconds = 0;
  }
}
