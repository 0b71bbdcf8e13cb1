/** The page's end of the worker. Whatever is asked before Python has started waits for it. */

import { loadAreas, t } from '../lib/i18n.svelte';
import { HttpError } from '../lib/transport/host';
import type { FromWorker, PythonFiles, ToWorker } from './messages';
import { status } from './status.svelte';

const UNAVAILABLE = 503;

interface Listener {
  hear(text: string): void;
  fail(error: HttpError): void;
}

const listeners = new Map<number, Listener>();
let lastId = 0;
let worker: Worker | undefined;
let queued: ToWorker[] = [];
let failure: HttpError | undefined;

export function startEngine(files: PythonFiles): void {
  const starting = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  starting.onerror = () => void giveUp('failed');
  starting.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === 'text') return listeners.get(data.id)?.hear(data.text);
    if (data.type === 'failed') {
      console.error(data.cause);
      starting.terminate();
      return void giveUp('failed');
    }
    for (const message of queued) starting.postMessage(message);
    [worker, queued, status.awaited] = [starting, [], false];
  };
  starting.postMessage({ type: 'start', files } satisfies ToWorker);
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
