/** The microphone, which is on from when it is made until `stop`. */

import { loadAreas, t } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import { confirmed } from '../lib/ui/confirm.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { noteRecording } from './speaker';
import { SAMPLE_RATE } from './wav';

/** Of this device, and so in no backup. */
const EXPLAINED = 'phone-microphone';
const CAUSES: Record<string, string> = { NotAllowedError: 'denied', NotFoundError: 'none' };
/** Takes off rumble, and what is too high for our sample rate. */
const FILTERS: BiquadFilterOptions[] = [
  { type: 'highpass', frequency: 80 },
  { type: 'lowpass', frequency: 5000 },
  { type: 'lowpass', frequency: 5000, Q: -3 },
];

/** Give the key of the reason why this page cannot record, if there is one. */
export function obstacle(): string | undefined {
  if (!isSecureContext) return 'voice.microphone.plain_http';
  if (!navigator.mediaDevices || !window.AudioWorkletNode) return 'voice.microphone.unsupported';
}

/** Whether it can start with nothing to tell or ask first. */
export const isReady = () => !obstacle() && recall(EXPLAINED, false);

/** Say why there is no microphone or, at first use, why it is wanted. Whether to go on. */
export async function mayRecord(): Promise<boolean> {
  if (isReady()) return true;
  await loadAreas(['voice']);
  const cause = obstacle();
  if (cause) {
    toast(t(cause), 'error');
    return false;
  }
  const [title, text, yes] = ['title', 'reason', 'allow'].map((key) => t(`voice.microphone.${key}`));
  const agreed = await confirmed({ title, text, yes, harmless: true });
  if (agreed) remember(EXPLAINED, true);
  return agreed;
}

interface Handlers {
  /** Called twenty times a second, with what has been heard since. */
  heard(batch: Float32Array): void;
  /** It went off by itself: it was refused or unplugged, or the page was hidden. */
  lost(): void;
}

export class Microphone {
  #stream?: MediaStream;
  #context?: AudioContext;
  #stopped = false;

  /** Turn it on. */
  constructor(private readonly handlers: Handlers) {
    noteRecording(true);
    this.#start().catch((error) => {
      if (!this.#stopped) toast(t(`voice.microphone.${CAUSES[error?.name] ?? 'failed'}`), 'error');
      this.#lose();
    });
  }

  stop(): void {
    this.#stream?.getTracks().forEach((track) => track.stop());
    if (this.#stopped) return;
    this.#stopped = true;
    document.removeEventListener('visibilitychange', this.#lose);
    void this.#context?.close();
    noteRecording(false);
  }

  #lose = (): void => {
    if (this.#stopped) return;
    this.stop();
    this.handlers.lost();
  };

  async #start(): Promise<void> {
    // A gain that rises in every pause would make the room's noise pass for words.
    this.#stream = await navigator.mediaDevices.getUserMedia({ audio: { autoGainControl: false } });
    if (this.#stopped) return this.stop();
    if (document.hidden) return this.#lose();
    // No sooner, since a phone may hide the page while it asks for permission.
    document.addEventListener('visibilitychange', this.#lose);
    this.#stream.getTracks().forEach((track) => (track.onended = this.#lose));
    // It has a context of its own, since a phone may change its sample rate when the microphone comes on.
    const context = (this.#context = new AudioContext());
    await context.audioWorklet.addModule(new URL('./capture.js', import.meta.url));
    if (this.#stopped) return;
    const capture = new AudioWorkletNode(context, 'capture', {
      channelCount: 1,
      channelCountMode: 'explicit',
      processorOptions: { rate: SAMPLE_RATE },
    });
    capture.port.onmessage = ({ data }) => this.#stopped || this.handlers.heard(data);
    let node: AudioNode = context.createMediaStreamSource(this.#stream);
    for (const options of FILTERS) node = node.connect(new BiquadFilterNode(context, options));
    // Safari runs only what leads to the speaker. The worklet gives it silence.
    node.connect(capture).connect(context.destination);
    await context.resume();
  }
}
