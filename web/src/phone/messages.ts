/** What passes between the page and its worker. */

import type { Asked } from '../lib/transport/host';

/** Those of the site's `python/` and `expert/`, by name. */
export type PythonFiles = Record<string, Blob>;

/** What a page's `navigator` has, and a worker's lacks. */
export type Device = Pick<Navigator, 'platform' | 'maxTouchPoints'>;

export type ToWorker =
  | { type: 'start'; files: PythonFiles; device: Device }
  | { type: 'ask'; id: number; asked: Asked }
  | { type: 'open' | 'close'; id: number }
  | { type: 'send'; id: number; text: string };

export type FromWorker =
  | { type: 'started' }
  | { type: 'failed'; cause: string }
  /** The database is at this revision, by a commit of this worker. */
  | { type: 'stored'; revision: number }
  /** The worker has lost its connection to the database. */
  | { type: 'disconnected' }
  /** A request's reply or a line's message, as JSON; "" once the line has ended. */
  | { type: 'text'; id: number; text: string };
