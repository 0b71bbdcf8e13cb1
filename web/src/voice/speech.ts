/** Finds the speech in what a microphone has heard, and makes it as loud as any other. */

import { CLIP_SECONDS, compress, SAMPLE_RATE } from './wav';

/** Loudness is judged 20 ms at a time. */
const FRAME = SAMPLE_RATE / 50;
/** Anything softer is silence. */
const FAINT = 0.002;
/** A word holds its loudness for so many frames. A knock, however it rings on, only dies away. */
const HELD_FRAMES = 5;
/** A word has the room's own noise before and after it, within so many frames, and is so many times as loud. */
const [NEAR_FRAMES, ABOVE_NOISE] = [75, 2.5];
const ONSET_FRAMES = 10;
/** Words begin and end softly, so this much is kept before and after. */
const MARGINS = [3 * FRAME, 6 * FRAME];
const FADE = SAMPLE_RATE / 200;
const [LEVEL, CEILING, MOST_GAIN] = [0.25, 0.95, 50];

export type Span = [start: number, end: number];

export function loudness(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

function frames(samples: Float32Array): number[] {
  return Array.from({ length: Math.floor(samples.length / FRAME) }, (_, place) =>
    loudness(samples.subarray(place * FRAME, (place + 1) * FRAME)),
  );
}

/** Give the span from the first to the last run of `loud` frames in which a sound is held. */
function heldIn(levels: number[], loud: boolean[]): Span | undefined {
  let span: Span | undefined;
  let [run, held] = [0, false];
  levels.forEach((level, place) => {
    run = loud[place] ? run + 1 : 0;
    if (run < HELD_FRAMES) return void (held = false);
    const last = levels.slice(place + 1 - HELD_FRAMES, place + 1);
    held ||= level > 0.7 * last[0] && 3 * Math.min(...last) > Math.max(...last);
    if (held) span = [span?.[0] ?? (place + 1 - run) * FRAME, (place + 1) * FRAME];
  });
  return span;
}

/** Find what stands out from the noise on both sides of it. Noise that starts, or that a phone turns up, does not. */
export function wordsIn(samples: Float32Array): Span | undefined {
  const levels = frames(samples);
  // A frame that a busy phone has dropped says nothing of the room.
  const bridged = levels.map((_, place) => Math.max(...levels.slice(place, place + 3)));
  const quietest = (from: number, to: number) => Math.min(...bridged.slice(Math.max(0, from), to));
  const noise = levels.map((_, place) =>
    Math.max(quietest(place - NEAR_FRAMES, place), quietest(place, place + NEAR_FRAMES)),
  );
  // A word begins abruptly. Noise that was being turned up before it does not.
  const onset = levels.findIndex(
    (level, place) => level > Math.max(FAINT, 2 * quietest(place - ONSET_FRAMES, place)),
  );
  if (onset < 0) return;
  const louderThan = (least: number) =>
    heldIn(
      levels,
      levels.map((level, place) => place >= onset && level > Math.max(least, ABOVE_NOISE * noise[place])),
    );
  const span = louderThan(FAINT);
  if (!span) return;
  // Breath, echo and voices in another room are far softer than the words.
  const sorted = levels.slice(span[0] / FRAME, span[1] / FRAME).sort((a, b) => b - a);
  return louderThan(Math.max(FAINT, sorted[HELD_FRAMES - 1] / 10));
}

/** Find all that is not silence or a knock. Talk may have no pause by which to judge the noise. */
export function soundIn(samples: Float32Array): Span | undefined {
  const levels = frames(samples);
  return heldIn(
    levels,
    levels.map((level) => level > FAINT),
  );
}

/** Give the clip of what was said, once it has been followed by a pause of so many seconds or is as long as any. */
export function clipIn(samples: Float32Array, pause: number): Uint8Array | undefined {
  const span = wordsIn(samples);
  if (!span) return;
  const [sinceStart, sinceEnd] = span.map((sample) => (samples.length - sample) / SAMPLE_RATE);
  // A word that is still being said has no quiet after it, and so is not yet in the span.
  const quiet = loudness(samples.subarray(-HELD_FRAMES * FRAME)) < 0.6 * loudness(samples.subarray(...span));
  if ((sinceEnd >= pause && quiet) || sinceStart >= CLIP_SECONDS) return trimmed(samples, span, CLIP_SECONDS);
}

/** Cut out a span, of so many seconds at most, and level it. */
export function trimmed(samples: Float32Array, [start, end]: Span, seconds: number): Uint8Array {
  const kept = samples
    .subarray(Math.max(0, start - MARGINS[0]), end + MARGINS[1])
    .subarray(0, seconds * SAMPLE_RATE);
  const peak = kept.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LEVEL / Math.max(...frames(kept)), CEILING / peak, MOST_GAIN);
  return compress(
    kept.map((sample, place) => sample * gain * Math.min(1, place / FADE, (kept.length - place) / FADE)),
  );
}
