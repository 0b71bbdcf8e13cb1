/** The ten calls are recorded in made-up rooms, with the faults of real rooms and phones. */

import { expect, test } from 'vitest';
import { GROUPS } from './clips';
import { Dictation } from './dictation';
import { loudness } from './speech';
import { expand, SAMPLE_RATE } from './wav';

const CALLS = Object.keys(GROUPS.calls);
const SYLLABLES = [1, 1, 1, 1, 2, 2, 4, 3, 3, 3];
const SYLLABLE_SECONDS = 0.22;
const BATCH = SAMPLE_RATE / 20;

interface Room {
  voice?: number;
  noise?: number;
  /** Seconds from when words appear until they are said. */
  delay?: number;
  /** The height of a knock that comes as the words appear, and then every half second until they are said. */
  knock?: number;
  /** The phone turns soft sound up, and loud sound down. */
  automaticGain?: boolean;
}

/** Syllables that swell and fall, at a falling pitch. */
function speech(time: number, syllables: number): number {
  if (time < 0 || time > syllables * SYLLABLE_SECONDS) return 0;
  const phase = 2 * Math.PI * (220 - 30 * time) * time;
  const swell = Math.abs(Math.sin((Math.PI * time) / SYLLABLE_SECONDS)) ** 0.5;
  return swell * (Math.sin(phase) + Math.sin(3 * phase) / 2);
}

function record({ voice = 0.2, noise = 0.001, delay = 0.7, knock = 0, automaticGain }: Room, most = 90) {
  const clips = new Map<string, Float32Array>();
  const dictation = new Dictation(CALLS, (name, clip) => !!clips.set(name, expand(clip)));
  const stages = new Set<string>();
  let [seed, rumble, gain, power, time, shown] = [1, 0, 1, 0, 0, 0];
  const random = () => (seed = (seed * 16_807) % 2_147_483_647) / 2 ** 30 - 1;

  function sample(): number {
    time += 1 / SAMPLE_RATE;
    rumble = 0.8 * rumble + random();
    const since = time % 0.5;
    const ring = time - since < delay - 0.4 ? Math.exp(-since / 0.01) + Math.exp(-since / 0.07) / 10 : 0;
    const heard =
      gain * (voice * speech(time - delay, SYLLABLES[shown]) + noise * rumble + knock * ring * random());
    power += (heard * heard - power) / 200;
    if (automaticGain) gain = Math.min(8, gain * (power > 0.04 ? 0.997 : 1 + 1.2 / SAMPLE_RATE));
    return Math.max(-1, Math.min(1, heard));
  }

  for (let batch = 0; batch < 20 * most && !stages.has('finished'); batch++) {
    dictation.hear(new Float32Array(BATCH).map(sample));
    stages.add(dictation.step.stage);
    if (dictation.step.place !== shown) [shown, time] = [dictation.step.place, 0];
  }
  return { clips, stages };
}

test.each<[string, Room]>([
  ['a quiet room', {}],
  ['a microphone that gives pure silence between words', { noise: 0 }],
  ['a soft speaker', { voice: 0.008, noise: 0.0004 }],
  ['a fan', { noise: 0.03 }],
  ['one who speaks at once', { delay: 0.1 }],
  ['knocks that ring, before soft words', { voice: 0.03, knock: 0.9, delay: 1.3 }],
  ['shouting that clips', { voice: 5 }],
  ['a phone that turns the noise up in each pause', { noise: 0.004, delay: 2, automaticGain: true }],
])('all ten calls are kept whole, trimmed and levelled, with %s', (_, room) => {
  const { clips, stages } = record(room);
  expect([...clips.keys()]).toEqual(CALLS);
  expect(stages).toContain('finished');
  [...clips.values()].forEach((clip, place) => {
    const spare = clip.length / SAMPLE_RATE - SYLLABLES[place] * SYLLABLE_SECONDS;
    expect(spare, CALLS[place]).toBeGreaterThan(0.05);
    expect(spare, CALLS[place]).toBeLessThan(0.3);
    expect(loudness(clip), CALLS[place]).toBeGreaterThan(0.08);
  });
});

test.each<[string, Room]>([
  ['knocks', { knock: 0.9 }],
  ['a fan', { noise: 0.05, voice: 0.4 }],
  ['noise that is turned up', { noise: 0.004, automaticGain: true }],
])('no word is made of %s, and whoever speaks late is told so and still heard', (_, room) => {
  expect(record({ ...room, delay: 99 }, 7)).toEqual({
    clips: new Map(),
    stages: new Set(['listening', 'unheard']),
  });
  expect([...record({ ...room, delay: 11.2 }, 13).clips.keys()]).toEqual(['pung']);
});
