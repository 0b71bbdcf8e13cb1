/** A WebSocket that stays up. A phone that has slept still reports its socket open, so only an answer counts. */

import type { ClientMessage, Hello, ServerMessage } from '../../generated/wire';
import type { Line, LineHandlers } from './host';

/** How long a ping may go unanswered. */
const SILENCE_MS = 2_000;
/**
 * When to ping: after so long with nothing heard, or sooner if we have asked for something.
 * With the silence, it is how long a table stays with a server that has frozen.
 */
const IDLE_MS = 2_000;
const IDLE_HIDDEN_MS = 8_000;
const ASKED_MS = 1_000;
/** A line that drops sooner counts as a failure, so that two servers do not snatch a table to and fro. */
const SETTLED_MS = 2_000;
/** By failed attempt: the wait before it, and its time to be answered. The last of each repeats. */
const BACKOFF_MS = [0, 500, 1_000, 2_000, 3_000];
const PATIENCE_MS = [4_000, 6_000, 10_000];

const step = (steps: number[], attempt: number) => steps[Math.min(attempt, steps.length - 1)];

export class RoomSocket implements Line {
  #ends: LineHandlers;
  #socket?: WebSocket;
  #state: 'waiting' | 'dialling' | 'up' | 'pinged' | 'closed' = 'waiting';
  #failures = 0;
  #upSince = Infinity;
  #dueAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(ends: LineHandlers) {
    this.#ends = ends;
    this.#listen('addEventListener');
    this.#dial();
  }

  send(message: ClientMessage): boolean {
    if (this.#state !== 'up' && this.#state !== 'pinged') return false;
    this.#socket?.send(JSON.stringify(message));
    if (this.#state === 'up' && performance.now() + ASKED_MS < this.#dueAt) this.#after(ASKED_MS, this.wake);
    return true;
  }

  /** Find out now whether the line is alive. */
  wake = (): void => {
    if (this.#state === 'waiting') this.#dial();
    else if (this.#state === 'up') {
      this.#state = 'pinged';
      this.#socket?.send(JSON.stringify({ type: 'ping' } satisfies ClientMessage));
      this.#after(SILENCE_MS, this.#drop);
    }
  };

  close(): void {
    this.#state = 'closed';
    this.#hangUp();
    this.#listen('removeEventListener');
  }

  #listen(verb: 'addEventListener' | 'removeEventListener'): void {
    for (const sign of ['online', 'offline', 'focus', 'pageshow']) window[verb](sign, this.wake);
    document[verb]('visibilitychange', this.wake);
  }

  #after(delay: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#dueAt = performance.now() + delay;
    this.#timer = setTimeout(then, delay);
  }

  #dial(): void {
    // A proxy sends all of a table's sockets to one server, by these digits.
    const { code } = this.#ends.hello() as Hello;
    const table = code.split('.')[0].normalize('NFKC').replace(/\D/g, '');
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws?table=${table}`);
    this.#socket = socket;
    this.#state = 'dialling';
    socket.onopen = () => socket.send(JSON.stringify(this.#ends.hello()));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = this.#drop;
    this.#after(step(PATIENCE_MS, this.#failures), this.#drop);
  }

  #hear(message: ServerMessage): void {
    // A refused hello is an answer, but no line: it must not reset the back-off.
    if (this.#state !== 'dialling' || message.type === 'welcome') {
      this.#state = 'up';
      this.#upSince = Math.min(this.#upSince, performance.now());
      this.#after(document.hidden ? IDLE_HIDDEN_MS : IDLE_MS, this.wake);
    }
    this.#ends.heard(message);
  }

  #drop = (): void => {
    this.#hangUp();
    this.#state = 'waiting';
    if (performance.now() - this.#upSince >= SETTLED_MS) this.#failures = 0;
    this.#upSince = Infinity;
    // The jitter keeps a restarted server from getting everybody at once.
    this.#after(step(BACKOFF_MS, this.#failures++) * (0.75 + Math.random() / 2), this.wake);
    this.#ends.dropped();
  };

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
