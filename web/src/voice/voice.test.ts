import { afterEach, describe, expect, test, vi } from 'vitest';
import type { SendSound } from '../generated/wire';
import { clipsFor } from './clips';
import { Fetcher, Sender } from './exchange';
import { readVoice, writeVoice } from './file';
import { loudness, soundIn, trimmed, wordsIn } from './speech';
import { compress, expand, fromBase64, SAMPLE_RATE, toBase64, toWav } from './wav';

/** A hum for each part, of so many seconds at such a height. */
function heard(...parts: [seconds: number, height: number][]): Float32Array {
  const hum = ([seconds, height]: number[]) =>
    Array.from({ length: seconds * SAMPLE_RATE }, (_, place) => height * Math.sin((place * Math.PI) / 20));
  return Float32Array.from(parts.flatMap(hum));
}

const clip = (seconds: number) => toBase64(toWav(new Uint8Array(seconds * SAMPLE_RATE).fill(9)));

test('samples are coded as G.711 has them', () => {
  expect([...compress(Float32Array.of(0, 1, -1, 1000 / 32768))]).toEqual([0xff, 0x80, 0x00, 0xce]);
  expect([...expand(Uint8Array.of(0xff, 0x80, 0x00, 0xce))].map((sample) => sample * 32768)).toEqual([
    0, 32124, -32124, 988,
  ]);
});

describe('a clip', () => {
  test.each([0.03, 0.9])('is trimmed to its word, past a tap, and levelled from %f', (height) => {
    const samples = heard([0.5, 0.002], [0.04, height], [0.46, 0.002], [0.4, height], [1, 0.002]);
    const span = wordsIn(samples)!;
    expect(span).toEqual([12_000, 16_800]);
    const sound = expand(trimmed(samples, span, 3));
    expect(sound.length / SAMPLE_RATE).toBeCloseTo(0.58);
    expect(loudness(sound.subarray(1000, 5000))).toBeCloseTo(0.25, 1);
  });

  test('is not made of the steady noise of a room, though talk may be as steady', () => {
    const noise = heard([0.5, 0], [2, 0.05]);
    expect(wordsIn(noise)).toBeUndefined();
    expect(soundIn(noise)).toEqual([6_000, 30_000]);
    expect(soundIn(heard([2, 0.001]))).toBeUndefined();
  });

  test('stands in for a call that is like it', () => {
    expect(clipsFor('terms.how.self_draw')).toEqual(['self_draw', 'win']);
    expect(clipsFor('terms.action.set_aside')).toEqual(['kong']);
    expect(clipsFor('terms.settlement.fine')).toEqual([]);
  });
});

describe('a file', () => {
  const voice = { name: '陈姨', clips: { pung: clip(0.5), '5m': clip(3) } };
  const file = (changes: object) => JSON.stringify({ ...JSON.parse(writeVoice(voice)), ...changes });
  const tiles = [...'mps'].flatMap((suit) =>
    [...'123456789'].map((rank) => [rank + suit, voice.clips['5m']]),
  );

  test('of version 1 is read, however it was saved', () => {
    const pung = 'UklGRiYAAABXQVZFZm10IBAAAAAHAAEA4C4AAOAuAAABAAgAZGF0YQIAAAD/gA==';
    const text = `\ufeff{"format": "zhaniao-voice",\r\n"version": 1, "name": "a", "clips": {"pung": "${pung}", "new": 1}}\r\n`;
    expect(readVoice(text)).toEqual({ name: 'a', clips: { pung } });
    expect(readVoice(writeVoice(voice))).toEqual(voice);
  });

  test.each([
    ['not_a_voice', ''],
    ['not_a_voice', 'null'],
    ['not_a_voice', '{"version": 1}'],
    ['damaged', writeVoice(voice).slice(0, 999)],
    ['damaged', file({ clips: null })],
    ['damaged', file({ clips: { pung: 'not base64!' } })],
    ['damaged', file({ clips: { pung: btoa('ID3'.repeat(99)) } })],
    ['damaged', file({ clips: { pung: clip(3.5) } })],
    ['newer', file({ version: 2 })],
    ['too_long', file({ clips: Object.fromEntries(tiles) })],
  ])('is refused as %s', (cause, text) => expect(() => readVoice(text)).toThrow(cause));
});

describe('the exchange', () => {
  afterEach(() => void vi.useRealTimers());
  const wav = toWav(new Uint8Array(6000).fill(1), new Uint8Array(6000).fill(2));
  const clips = ['pung', 'win'].map((name) => ({ name, samples: 6000 }));

  test('sends a piece for each answer, talk first, and the voice again on a new line', () => {
    vi.useFakeTimers();
    const sent: SendSound[] = [];
    const failed = vi.fn();
    const sender = new Sender((piece) => !!sent.push(piece), failed);
    function answer() {
      vi.advanceTimersByTime(1000);
      const { id, start, data } = sent.at(-1)!;
      sender.taken({ type: 'sound_taken', id, have: start + fromBase64(data).length, refusal: null });
    }
    sender.setVoice({ id: 'voice', wav, clips });
    answer();
    sender.talk({ id: 'talk', wav });
    for (let round = 0; round < 4; round++) answer();
    sender.talk({ id: 'late', wav });
    sender.restart();
    vi.advanceTimersByTime(5000);
    const order = sent.map(({ id, start }) => `${id} ${start}`).join();
    expect(order).toBe('voice 0,talk 0,talk 5400,talk 10800,voice 44,voice 0');
    expect(failed.mock.calls).toEqual([[null]]);
  });

  test('gives a clip once it is whole, and plays no piece of talk twice', () => {
    vi.useFakeTimers();
    const [listen, talked] = [vi.fn(), vi.fn()];
    const fetcher = new Fetcher(listen, talked);
    for (const id of ['voice', 'talk'])
      for (const start of [0, 0, 5400, 5400]) {
        const data = toBase64(wav.subarray(start, start + 5400));
        fetcher.take({
          type: 'sound',
          member: 2,
          id,
          start,
          data,
          clips: id === 'voice' && !start ? clips : null,
        });
      }
    expect(fetcher.clip(2, 'pung')).toEqual(new Uint8Array(6000).fill(1));
    expect(fetcher.clip(2, 'win')).toBeUndefined();
    expect(talked.mock.calls.map(([, sound]) => sound.length)).toEqual([5356, 5400]);
    vi.advanceTimersByTime(1000);
    expect(listen.mock.calls).toEqual([[{ '2/voice': 10_800, '2/talk': 10_800 }]]);
  });
});
