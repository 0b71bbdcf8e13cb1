/** A voice as a file, which `docs/protocol.md` describes. */

import { CLIP_NAMES } from './clips';
import { CLIP_SECONDS, fromBase64, fromWav, SAMPLE_RATE, VOICE_SECONDS } from './wav';

const FORMAT = 'zhaniao-voice';
const VERSION = 1;
export const LARGEST_FILE = 2_000_000;
export const LONGEST_NAME = 20;

export interface VoiceFile {
  name: string;
  /** By name, each a WAV file in base64. */
  clips: Record<string, string>;
}

/** Its message is a locale key under `voice.file`. */
export class BadVoice extends Error {}

/** Give a clip's sound, or nothing if it is missing or is not a clip of ours. */
export function soundOf(clip: unknown): Uint8Array | undefined {
  try {
    const sound = typeof clip === 'string' ? fromWav(fromBase64(clip)) : undefined;
    return sound?.length && sound.length <= CLIP_SECONDS * SAMPLE_RATE ? sound : undefined;
  } catch {
    return undefined; // It is not base64.
  }
}

export function isTooLong(clips: VoiceFile['clips']): boolean {
  const samples = Object.values(clips).reduce((sum, clip) => sum + (soundOf(clip)?.length ?? 0), 0);
  return samples > VOICE_SECONDS * SAMPLE_RATE;
}

export function writeVoice({ name, clips }: VoiceFile): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, name, clips });
}

export function readVoice(text: string): VoiceFile {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new BadVoice(text.includes(FORMAT) ? 'damaged' : 'not_a_voice');
  }
  if (file?.format !== FORMAT) throw new BadVoice('not_a_voice');
  if (file.version > VERSION) throw new BadVoice('newer');
  if (file.version !== VERSION || typeof file.name !== 'string') throw new BadVoice('damaged');
  // A later release may have more calls.
  const names = CLIP_NAMES.filter((name) => file.clips?.[name] !== undefined);
  if (!names.length || !names.every((name) => soundOf(file.clips[name]))) throw new BadVoice('damaged');
  const clips = Object.fromEntries(names.map((name) => [name, file.clips[name]]));
  if (isTooLong(clips)) throw new BadVoice('too_long');
  return { name: [...file.name.trim()].slice(0, LONGEST_NAME).join(''), clips };
}
