/** The page's end of the worker. Whatever is asked before Python has started waits for it. */

import { loadAreas, t } from '../lib/i18n.svelte';
import { HttpError } from '../lib/transport/host';
import type { FromWorker, PythonFiles, ToWorker } from './messages';
import { status } from './status.svelte';

const UNAVAILABLE = 503;
/** A new worker that cannot reach the database either is left to say so for this long. */
const REPLACE_EVERY_MS = 30_000;

interface Listener {
  hear(text: string): void;
  /** The worker has been replaced, and the new one knows nothing of this exchange. */
  lost(): void;
  fail(error: HttpError): void;
}

const listeners = new Map<number, Listener>();
let lastId = 0;
let worker: Worker | undefined;
let queued: ToWorker[] = [];
let failure: HttpError | undefined;
let begun = false;
let replaced = -Infinity;

export const hasEngine = () => begun;

export function startEngine(files: PythonFiles): void {
  const starting = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  starting.onerror = () => void giveUp('failed');
  starting.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    switch (data.type) {
      case 'text':
        return listeners.get(data.id)?.hear(data.text);
      case 'stored':
        return void ([status.revision, replaced] = [data.revision, -Infinity]);
      case 'disconnected':
        return replace(starting, files);
      case 'failed':
        console.error(data.cause);
        starting.terminate();
        return void giveUp('failed');
      case 'started':
        for (const message of queued) starting.postMessage(message);
        [worker, queued, status.awaited] = [starting, [], false];
    }
  };
  const { platform, maxTouchPoints } = navigator;
  starting.postMessage({ type: 'start', files, device: { platform, maxTouchPoints } } satisfies ToWorker);
  begun = true;
}

/** Start a new worker in place of one that has lost the database, since in WebKit that one never finds it again. */
function replace(old: Worker, files: PythonFiles): void {
  if (Date.now() - replaced < REPLACE_EVERY_MS) return;
  [replaced, worker, old.onmessage] = [Date.now(), undefined, null];
  old.terminate();
  startEngine(files);
  for (const listener of [...listeners.values()]) listener.lost();
}

/** Fail all that waits, and all that is asked from now on. */
export async function giveUp(kind: 'old' | 'failed'): Promise<void> {
  status.trouble = { kind, retry: kind === 'failed' ? () => location.reload() : undefined };
  await loadAreas(['phone']);
  failure = new HttpError(t(`phone.trouble.${kind}`), UNAVAILABLE, { key: `phone.trouble.${kind}` });
  status.awaited = false;
  for (const listener of listeners.values()) listener.fail(failure);
}

/** Begins an exchange, and gives the id for its messages. */
export function listen(listener: Listener): number {
  listeners.set(++lastId, listener);
  if (failure) queueMicrotask(() => listener.fail(failure!));
  return lastId;
}

export function forget(id: number): void {
  listeners.delete(id);
}

export function post(message: ToWorker): void {
  if (worker) return worker.postMessage(message);
  if (failure) return;
  queued.push(message);
  // Requests are often made while a value is derived, when no state may change.
  queueMicrotask(() => (status.awaited = !worker));
}
