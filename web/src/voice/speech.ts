/** Finds the speech in what a microphone has heard, and makes it as loud as any other. */

import { compress, SAMPLE_RATE } from './wav';

/** Loudness is judged 20 ms at a time. */
const FRAME = SAMPLE_RATE / 50;
/** Anything softer is silence. */
const FAINT = 0.006;
/** A tap on the screen is shorter than this, and a word is longer. */
const FEWEST_FRAMES = 4;
/** Words begin and end softly, so this much is kept before and after. */
const MARGINS = [3 * FRAME, 6 * FRAME];
const FADE = SAMPLE_RATE / 200;
const [LEVEL, CEILING] = [0.25, 0.95];

export type Span = [start: number, end: number];

export function loudness(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

function frames(samples: Float32Array): number[] {
  return Array.from({ length: Math.floor(samples.length / FRAME) }, (_, place) =>
    loudness(samples.subarray(place * FRAME, (place + 1) * FRAME)),
  );
}

function louderThan(threshold: number, levels: number[]): Span | undefined {
  let span: Span | undefined;
  let run = 0;
  levels.forEach((level, place) => {
    run = level > threshold ? run + 1 : 0;
    if (run >= FEWEST_FRAMES) span = [span?.[0] ?? (place + 1 - run) * FRAME, (place + 1) * FRAME];
  });
  return span;
}

/** Find what stands out from the noise of the room. */
export function wordsIn(samples: Float32Array): Span | undefined {
  const levels = frames(samples);
  // A microphone gives pure silence while it starts, which says nothing of the room.
  const sorted = levels.filter((level) => level > 0).sort((a, b) => a - b);
  const noise = levels.at(-1) ? sorted[Math.floor(sorted.length / 10)] : 0;
  return louderThan(Math.max(FAINT, 3 * noise, (sorted.at(-FEWEST_FRAMES) ?? 0) / 12), levels);
}

/** Find all that is not silence. Talk may have no pause by which to judge the noise. */
export const soundIn = (samples: Float32Array) => louderThan(FAINT, frames(samples));

/** Cut out a span, of so many seconds at most, and level it. */
export function trimmed(samples: Float32Array, [start, end]: Span, seconds: number): Uint8Array {
  const kept = samples
    .subarray(Math.max(0, start - MARGINS[0]), end + MARGINS[1])
    .subarray(0, seconds * SAMPLE_RATE);
  const peak = kept.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LEVEL / Math.max(...frames(kept)), CEILING / peak);
  return compress(
    kept.map((sample, place) => sample * gain * Math.min(1, place / FADE, (kept.length - place) / FADE)),
  );
}
