/** The one format of sound: a WAV file of mono μ-law at 12 kHz, as `zhaniao/app/live/recordings.py` checks it. */

/** A sample is one byte. */
export const SAMPLE_RATE = 12_000;
export const HEADER_BYTES = 44;
export const CLIP_SECONDS = 3;
export const TALK_SECONDS = 15;
export const VOICE_SECONDS = 75;

/** G.711's constants, for samples of 16 bits. */
const [BIAS, LOUDEST] = [132, 32_635];

export function compress(samples: Float32Array): Uint8Array {
  return Uint8Array.from(samples, (sample) => {
    const size = Math.min(Math.round(Math.abs(sample) * 32_768), LOUDEST) + BIAS;
    const exponent = 24 - Math.clz32(size);
    return ~((sample < 0 ? 0x80 : 0) | (exponent << 4) | ((size >> (exponent + 3)) & 15));
  });
}

const EXPANDED = Float32Array.from({ length: 256 }, (_, byte) => {
  const size = ((((~byte & 15) << 3) + BIAS) << ((~byte >> 4) & 7)) - BIAS;
  return (byte & 0x80 ? size : -size) / 32_768;
});

export function expand(sound: Uint8Array, into: Float32Array = new Float32Array(sound.length)): Float32Array {
  for (let place = 0; place < sound.length; place++) into[place] = EXPANDED[sound[place]];
  return into;
}

function header(samples: number): number[] {
  const word = (value: number) => [0, 8, 16, 24].map((shift) => (value >> shift) & 255);
  const text = (letters: string) => [...letters].map((letter) => letter.charCodeAt(0));
  const layout = [word(16), [7, 0, 1, 0], word(SAMPLE_RATE), word(SAMPLE_RATE), [1, 0, 8, 0]];
  const rest = HEADER_BYTES - 8 + samples;
  return [text('RIFF'), word(rest), text('WAVEfmt '), ...layout, text('data'), word(samples)].flat();
}

/** Make one file of these sounds, end to end. */
export function toWav(...sounds: Uint8Array[]): Uint8Array {
  const samples = sounds.reduce((sum, { length }) => sum + length, 0);
  const file = new Uint8Array(HEADER_BYTES + samples);
  let end = 0;
  for (const part of [header(samples), ...sounds]) {
    file.set(part, end);
    end += part.length;
  }
  return file;
}

/** Give the sound in a file, or nothing if it is not in our format. */
export function fromWav(file: Uint8Array): Uint8Array | undefined {
  const ours = header(file.length - HEADER_BYTES).every((byte, place) => byte === file[place]);
  return ours ? file.subarray(HEADER_BYTES) : undefined;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return bytes;
}
