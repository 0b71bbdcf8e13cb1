/** Recording something to say to the table, while a button is held or between two taps on it. */

import { onDestroy } from 'svelte';
import { addLayer } from '../lib/history';
import { t } from '../lib/i18n.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { isReady, mayRecord, Microphone } from './microphone';
import { soundIn, trimmed } from './speech';
import { SAMPLE_RATE, TALK_SECONDS } from './wav';

/** A press that is shorter is a tap. */
const HOLD_MS = 400;
/** A finger that has slid so many pixels from where it pressed cancels when it lifts. */
const AWAY_PX = 70;

export class Talk {
  /** Whether the microphone is on, or is coming on. */
  on = $state(false);
  /** Null until the microphone has come on. */
  secondsLeft = $state<number | null>(null);
  held = $state(false);
  slidAway = $state(false);

  #microphone?: Microphone;
  #samples = new Float32Array();
  #pressed = { timeStamp: 0, clientX: 0, clientY: 0 };
  /** Whether the latest press has done its work, so that the click after it has none. */
  #pressUsed = false;

  /** It lasts as long as the component that makes it. */
  constructor(private readonly send: (sound: Uint8Array) => void) {
    onDestroy(this.cancel);
    $effect(() => (this.on ? addLayer({ dismiss: this.cancel }) : undefined));
  }

  /** What to tell the one who is talking. */
  get words(): string {
    const held = this.slidAway ? 'talk.slid' : 'talk.held';
    const key = this.secondsLeft === null ? 'stage.starting' : this.held ? held : 'talk.recording';
    return t(`voice.${key}`, { seconds: this.secondsLeft });
  }

  press = ({ button, timeStamp, clientX, clientY }: PointerEvent): void => {
    this.#pressUsed = !button && !this.on && isReady();
    if (!this.#pressUsed) return;
    this.#start();
    [this.held, this.slidAway, this.#pressed] = [true, false, { timeStamp, clientX, clientY }];
  };

  move = ({ clientX, clientY }: PointerEvent): void => {
    const { clientX: x, clientY: y } = this.#pressed;
    if (this.held) this.slidAway = Math.hypot(clientX - x, clientY - y) > AWAY_PX;
  };

  /** For the window, since the button may be gone by the time that the finger lifts. */
  release = ({ timeStamp }: PointerEvent): void => {
    if (this.held && this.slidAway) this.cancel();
    else if (this.held && timeStamp - this.#pressed.timeStamp >= HOLD_MS) this.finish();
    this.held = false;
  };

  /** The system has taken the finger away, as for a call or to ask for the microphone. */
  interrupt = (): void => {
    if (this.held) this.cancel();
  };

  /** A click with no `detail` comes from a key or a screen reader. */
  click = async ({ detail }: MouseEvent): Promise<void> => {
    if (this.#pressUsed && detail) return;
    if (this.on) this.finish();
    else if ((await mayRecord()) && !this.on) this.#start();
  };

  finish = (): void => {
    if (!this.#microphone) return;
    const samples = this.#samples;
    this.cancel();
    const span = soundIn(samples);
    if (span) this.send(trimmed(samples, span, TALK_SECONDS));
    else toast(t('voice.nothing_heard'), 'error');
  };

  cancel = (): void => {
    this.#microphone?.stop();
    [this.#microphone, this.on, this.held, this.secondsLeft] = [undefined, false, false, null];
  };

  #start(): void {
    const room = new Float32Array((TALK_SECONDS + 1) * SAMPLE_RATE);
    [this.on, this.#samples] = [true, room.subarray(0, 0)];
    this.#microphone = new Microphone({
      heard: (batch) => {
        const length = this.#samples.length + batch.length;
        room.set(batch, this.#samples.length);
        this.#samples = room.subarray(0, length);
        this.secondsLeft = Math.ceil(TALK_SECONDS - length / SAMPLE_RATE);
        if (this.secondsLeft <= 0) this.finish();
      },
      lost: this.cancel,
    });
  }
}
