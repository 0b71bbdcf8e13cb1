/** A line to a room in the worker. One tab plays a table: the one that opened it last. */

import type { ClientMessage, ServerMessage } from '../generated/wire';
import type { Line, LineHandlers } from '../lib/transport/host';
import { codeOf } from '../members/links';
import { forget, listen, post } from './engine';

const REDIAL_MS = 100;

export class WorkerLine implements Line {
  readonly #ends: LineHandlers;
  readonly #tabs = new BroadcastChannel('zhaniao tables');
  #id = 0;
  #up = false;
  #redial?: ReturnType<typeof setTimeout>;

  constructor(ends: LineHandlers) {
    const hello = ends.hello();
    // One tab may have come by the table's link, and another by its digits.
    const table = 'code' in hello ? codeOf(hello.code) : undefined;
    this.#ends = ends;
    this.#tabs.onmessage = ({ data }) => data === table && this.#shutOut('phone.elsewhere');
    this.#tabs.postMessage(table);
    this.#dial();
  }

  send(message: ClientMessage): boolean {
    if (this.#up) post({ type: 'send', id: this.#id, text: JSON.stringify(message) });
    return this.#up;
  }

  close(): void {
    this.#hangUp();
    this.#tabs.close();
  }

  #dial(): void {
    this.#id = listen({
      hear: (text) => (text ? this.#hear(JSON.parse(text)) : this.#drop()),
      lost: () => this.#drop(),
      fail: ({ body }) => this.#shutOut(body.key as string),
    });
    post({ type: 'open', id: this.#id });
    post({ type: 'send', id: this.#id, text: JSON.stringify(this.#ends.hello()) });
  }

  #hear(message: ServerMessage): void {
    // A refused hello would be refused again.
    if (!this.#up && message.type === 'problem') return this.#ends.heard({ ...message, final: true });
    this.#up = true;
    this.#ends.heard(message);
  }

  #drop(): void {
    this.#hangUp();
    this.#redial = setTimeout(() => this.#dial(), REDIAL_MS);
    this.#ends.dropped();
  }

  #shutOut(key: string): void {
    this.#ends.heard({ type: 'problem', key, arguments: {}, error: '', final: true });
  }

  #hangUp(): void {
    clearTimeout(this.#redial);
    this.#up = false;
    forget(this.#id);
    post({ type: 'close', id: this.#id });
  }
}
