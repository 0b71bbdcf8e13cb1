/** Sends this member's recordings and fetches the others', one small piece at a time so that no move waits for sound. */

import type { Clip, Listen, Problem, SendSound, Sound, SoundTaken } from '../generated/wire';
import { fromBase64, HEADER_BYTES, toBase64 } from './wav';

const PIECE_BYTES = 5_400;
/** Together they stay under a socket's limit of 15 messages a second, and so leave it all of its burst for moves. */
const [SEND_GAP_MS, LISTEN_GAP_MS] = [200, 150];
/** Longer than the server keeps talk, or it would be sent again. */
const TALK_NOTED_MS = 40_000;

export interface Recording {
  id: string;
  wav: Uint8Array;
  /** Only a voice has them. */
  clips?: Clip[];
}

/** Gives a function that runs `job` as soon as `gapMs` have passed since it last ran. */
function paced(gapMs: number, job: () => void): () => void {
  let [last, timer] = [-Infinity, 0];
  return () => {
    clearTimeout(timer);
    timer = +setTimeout(
      () => {
        last = performance.now();
        job();
      },
      Math.max(0, last + gapMs - performance.now()),
    );
  };
}

export class Sender {
  #voice?: Recording;
  /** Talk first, and then the voice, each with how much of it the server has. */
  #queue: (Recording & { sent: number })[] = [];
  #awaitingAnswer = false;

  /** `send` gives false if the line is down. `failed` gets nothing for talk that was cut off. */
  constructor(
    private readonly send: (piece: SendSound) => boolean,
    private readonly failed: (refusal: Problem | null) => void,
  ) {}

  setVoice(voice: Recording): void {
    this.#voice = voice;
    this.#queue = [...this.#talks, { ...voice, sent: 0 }];
    this.#goOn();
  }

  talk(talk: Recording): void {
    this.#queue.splice(this.#talks.length, 0, { ...talk, sent: 0 });
    this.#goOn();
  }

  /** For a new line, which may lead to another server. Talk that was waiting is stale. */
  restart(): void {
    if (this.#talks.length) this.failed(null);
    [this.#queue, this.#awaitingAnswer] = [[], false];
    if (this.#voice) this.setVoice(this.#voice);
  }

  taken({ id, have, refusal }: SoundTaken): void {
    const one = this.#queue.find((queued) => queued.id === id);
    this.#awaitingAnswer = false;
    if (one) {
      const givenUp = !!refusal || (!one.clips && !have);
      one.sent = have;
      if (givenUp) this.failed(refusal);
      if (givenUp || have >= one.wav.length) this.#queue.splice(this.#queue.indexOf(one), 1);
    }
    this.#goOn();
  }

  get #talks() {
    return this.#queue.filter(({ clips }) => !clips);
  }

  #goOn = paced(SEND_GAP_MS, () => {
    if (this.#awaitingAnswer || !this.#queue.length) return;
    const [{ id, wav, clips, sent: start }] = this.#queue;
    // A voice begins with its header alone, since the server may have the rest already.
    const opening = clips && !start;
    const data = toBase64(wav.subarray(start, start + (opening ? HEADER_BYTES : PIECE_BYTES)));
    this.#awaitingAnswer = this.send({ type: 'send_sound', id, start, data, ...(opening && { clips }) });
  });
}

interface Fetched {
  id: string;
  clips: Clip[];
  wav: Uint8Array;
  have: number;
}

export class Fetcher {
  #voices = new Map<number, Fetched>();
  #talks = new Map<string, number>();

  /** `talked` gets each piece of talk as it comes. */
  constructor(
    private readonly listen: (have: Listen['have']) => void,
    private readonly talked: (member: number, sound: Uint8Array) => void,
  ) {}

  /** Ask for the next piece. It takes the place of any request that is still open. */
  ask = paced(LISTEN_GAP_MS, () => {
    const voices = [...this.#voices].map(([member, { id, have }]) => [`${member}/${id}`, have] as const);
    this.listen(Object.fromEntries([...voices, ...this.#talks]));
  });

  take({ member, id, start, data, clips }: Sound): void {
    const [bytes, key] = [fromBase64(data), `${member}/${id}`];
    if (clips && this.#voices.get(member)?.id !== id) {
      const size = clips.reduce((sum, { samples }) => sum + samples, HEADER_BYTES);
      this.#voices.set(member, { id, clips, wav: new Uint8Array(size), have: 0 });
    }
    const voice = this.#voices.get(member);
    // A piece comes twice if a request crossed with the answer to the one before.
    if (voice?.id === id) {
      if (start === voice.have) {
        voice.wav.set(bytes.subarray(0, voice.wav.length - start), start);
        voice.have += bytes.length;
      }
    } else if (start === (this.#talks.get(key) ?? 0)) {
      if (!start) setTimeout(() => this.#talks.delete(key), TALK_NOTED_MS);
      this.#talks.set(key, start + bytes.length);
      this.talked(member, bytes.subarray(start ? 0 : HEADER_BYTES));
    }
    this.ask();
  }

  /** Give one of a member's clips, if all of it has come. */
  clip(member: number, name: string): Uint8Array | undefined {
    const voice = this.#voices.get(member);
    let end = HEADER_BYTES;
    for (const { name: other, samples } of voice?.clips ?? []) {
      end += samples;
      if (other === name && end <= voice!.have) return voice!.wav.subarray(end - samples, end);
    }
  }
}
