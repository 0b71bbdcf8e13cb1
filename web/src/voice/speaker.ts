/** The page's one way out for sound, and the playing of recordings through it. */

import { expand, SAMPLE_RATE } from './wav';

let context: AudioContext | undefined;
let recording = false;

/** On iOS, 'ambient' mixes with the user's own music, which 'playback' would stop, but it allows no microphone. */
function chooseSession(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = recording ? 'play-and-record' : 'ambient';
}

export function noteRecording(on: boolean): void {
  recording = on;
  chooseSession();
}

export const isRecording = () => recording;

/** Browsers allow sound only after a tap or a key, and phones withdraw it when they sleep. */
export async function wakeSpeaker(): Promise<void> {
  if (!window.AudioContext) return;
  chooseSession();
  context ??= new AudioContext();
  if (context.state !== 'running') await context.resume().catch(() => {});
}

export const wasWoken = () => !!context;

/** Give the context, if sound is allowed just now. */
export const speaker = () => (context?.state === 'running' ? context : undefined);

/** Plays recordings one after another, as one person would say them. */
export class Player {
  #sources = new Set<AudioBufferSourceNode>();
  #end = 0;

  /** The seconds until it falls silent. */
  get left(): number {
    return Math.max(0, this.#end - (speaker()?.currentTime ?? Infinity));
  }

  /** Play `sound` after what is playing or, if nothing is, after `delay` seconds. */
  play(sound: Uint8Array, delay = 0): void {
    const audio = speaker();
    if (!audio || !sound.length) return;
    const buffer = audio.createBuffer(1, sound.length, SAMPLE_RATE);
    expand(sound, buffer.getChannelData(0));
    const source = new AudioBufferSourceNode(audio, { buffer });
    // Browsers raise the sample rate crudely, which adds a hiss above the speech.
    source.connect(new BiquadFilterNode(audio, { frequency: 5500 })).connect(audio.destination);
    const start = this.left ? this.#end : audio.currentTime + delay;
    source.start(start);
    this.#end = start + buffer.duration;
    this.#sources.add(source);
    source.onended = () => this.#sources.delete(source);
  }

  stop(): void {
    for (const source of this.#sources) source.stop();
    this.#end = 0;
  }
}
