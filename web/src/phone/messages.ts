/** What passes between the page and its worker. */

import type { Asked } from '../lib/transport/host';

/** Those of the site's `python/` and `expert/`, by name. */
export type PythonFiles = Record<string, Blob>;

export type ToWorker =
  | { type: 'start'; files: PythonFiles }
  | { type: 'ask'; id: number; asked: Asked }
  | { type: 'open' | 'close'; id: number }
  | { type: 'send'; id: number; text: string };

export type FromWorker =
  | { type: 'started' }
  | { type: 'failed'; cause: string }
  /** A request's reply or a line's message, as JSON; "" once the line has ended. */
  | { type: 'text'; id: number; text: string };
