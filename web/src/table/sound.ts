/** The table's sounds, made with Web Audio, and its calls: in the caller's voice, or the system's, or as a few notes. */

import type { Sighting } from '../generated/wire';
import { loadAreas, t } from '../lib/i18n.svelte';
import { settings } from '../lib/settings.svelte';
import { clipsFor } from '../voice/clips';
import { isRecording, speaker, wakeSpeaker, wasWoken, type Player } from '../voice/speaker';
import { calls } from './narration';
import { TURN_MS } from './timing';

/** Somebody who may have recorded their own words. */
export interface Speaker {
  clip(name: string): Uint8Array | undefined;
  player: Player;
}

const SPOKEN = 'zh-Hans';
/** A voice that lags further would name a tile that is long gone. */
const LAG_SECONDS = 1;
/** By clip, for a call that nothing can speak. */
const NOTES: Record<string, number[]> = {
  chow: [523, 659],
  pung: [440, 440],
  kong: [294, 294, 294],
  dice_kong: [294, 392, 587],
  seabed: [587, 440, 294],
  win: [392, 784],
  self_draw: [392, 784, 1568],
  kong_bloom: [294, 294, 784, 1568],
  rob_kong: [1175, 294, 784],
  opening: [784, 392, 784],
};

let primed = false;
let speakerAt: ((seat: number) => Speaker) | undefined;

/** Have each seat say things in its own voice. Gives the way to end that. */
export function speakThrough(given: (seat: number) => Speaker): () => void {
  speakerAt = given;
  return () => void (speakerAt === given && (speakerAt = undefined));
}

/** The table is quiet while the microphone is on, or it would be recorded too. */
const mayPlay = () => settings.sound && !isRecording();

export function wake(): void {
  if (!settings.sound) return;
  void wakeSpeaker();
  if (voice()) void loadAreas(['terms', 'table'], SPOKEN);
}

/** For a tap or a key alone: iOS speaks only once it has been asked to within one, whether or not it has its voices yet. */
export function wakeByTap(): void {
  wake();
  if (primed || !settings.sound || !window.speechSynthesis) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  primed = true;
}

function voice(): SpeechSynthesisVoice | undefined {
  const mandarin = window.speechSynthesis
    ?.getVoices()
    .filter(({ lang }) => /^(zh|cmn)(?![-_]HK)/i.test(lang));
  return mandarin?.find(({ localService }) => localService) ?? mandarin?.[0];
}

export const hasVoice = () => !!voice();

/** Say the words under a locale key, in the best way that there is. */
export function say(key: string, who?: Speaker): void {
  if (!mayPlay()) return;
  const names = clipsFor(key);
  const clip = names.map((name) => who?.clip(name)).find(Boolean);
  if (who && clip) {
    if (who.player.left > LAG_SECONDS) who.player.stop();
    who.player.play(clip);
  } else if (hasVoice()) {
    const rate = settings.large ? 1 : 1.15;
    void loadAreas([key.split('.')[0]], SPOKEN).then(() => speak(t(key, {}, SPOKEN), rate));
  } else
    NOTES[names.find((name) => name in NOTES) ?? '']?.forEach((pitch, place) =>
      tone(pitch, place * 0.14, 0.3, 0.3),
    );
}

function sayAt(seat: number | null, key: string): void {
  say(key, seat === null ? undefined : speakerAt?.(seat));
}

export function speak(chinese: string, rate: number): void {
  const chosen = mayPlay() && wasWoken() && voice();
  if (!chosen) return;
  const words = new SpeechSynthesisUtterance(chinese);
  Object.assign(words, { voice: chosen, lang: chosen.lang, rate });
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(words);
}

/** A gain that starts at `volume` after `delay` seconds and dies away, with the time at which it starts. */
function fading(context: AudioContext, delay: number, volume: number, seconds: number) {
  const start = context.currentTime + delay;
  const gain = context.createGain();
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(context.destination);
  return { gain, start };
}

function tone(pitch: number, delay: number, volume: number, seconds: number): void {
  const audio = mayPlay() && speaker();
  if (!audio) return;
  const { gain, start } = fading(audio, delay, volume, seconds);
  const oscillator = new OscillatorNode(audio, { frequency: pitch });
  oscillator.connect(gain);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** Something hard is put down: a burst of noise with a ring to it, over a soft thump. */
function clack(delay = 0, volume = 1, pitch = 2100): void {
  const audio = mayPlay() && speaker();
  if (!audio) return;
  const seconds = 0.07;
  const { gain, start } = fading(audio, delay, volume, seconds);
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, place, samples) => (samples[place] = Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const frequency = pitch * (0.92 + 0.16 * Math.random());
  noise.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 3.5 })).connect(gain);
  noise.start(start);
  tone(pitch / 9, delay, volume * 0.22, 0.06);
}

function melody(pitches: number[], step: number): void {
  pitches.forEach((pitch, place) => tone(pitch, place * step, 0.11, 0.55));
}

export const turnChime = () => melody([784, 1175], 0.09);
/** The partials of a gong are no multiples of one another. */
export const gong = () => [98, 151, 233, 347, 519].forEach((pitch) => tone(pitch, 0, 18 / pitch, 2.2));
export const chirp = (hit: boolean) => melody(hit ? [1319, 1568, 2093] : [880], 0.07);

export function sound(event: Sighting): void {
  switch (event.type) {
    case 'rolled':
      for (const delay of [0, 0.09, 0.15, 0.26, 0.33, 0.46, 0.6]) clack(delay, 0.7 - delay / 2, 3600);
      break;
    case 'dealt':
    case 'dealt_unseen':
    case 'melded':
      for (const delay of [0.15, 0.2, 0.26]) clack(delay, 0.6);
      break;
    case 'discarded':
      clack(0.14);
      sayAt(event.seat, `terms.tile.${event.tile}`);
      break;
    case 'turned':
      event.tiles.forEach((_, place) => clack((TURN_MS / 1000) * (place + 1)));
      break;
    case 'extended':
    case 'set_down':
      clack(0.15);
      break;
    case 'called_falsely':
      melody([330, 247], 0.16);
      say('terms.mark.false_calls');
      break;
    case 'paid': {
      const { kind, role, scores } = event.settlement;
      if (scores.length) melody([523, 587, 659, 784, 880, 1047], 0.07);
      if (role === 'declaration' || role === 'fine')
        sayAt(scores[0]?.winner ?? null, `terms.settlement.${kind}`);
      break;
    }
  }
  for (const { seat, key } of calls(event)) sayAt(seat, key);
}
