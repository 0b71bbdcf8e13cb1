/** Carries the page's requests and lines to `zhaniao/offline/host.py`. */

import { watchedDatabase } from './database';
import type { Device, FromWorker, PythonFiles, ToWorker } from './messages';
import { startPython } from './python';

interface PythonLine {
  send(text: string): void;
  close(): void;
}

interface PythonHost {
  ask(method: string, path: string, headers: string, body: unknown): Promise<string>;
  connect(hear: (text: string) => void): PythonLine;
}

const tell = (message: FromWorker) => postMessage(message);
const database = watchedDatabase(tell);
const lines = new Map<number, PythonLine>();
let host: PythonHost;
let toBytes: (data: Uint8Array) => { destroy(): void };

async function start(files: PythonFiles, device: Device): Promise<void> {
  // An iPad calls itself a Mac. Pyodide tells it by these, and then keeps off wasm-gc, which crashes iOS 18.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
  const python = await startPython(files);
  // For the browser's console, the tests and the benchmark.
  Object.assign(self, { python });
  host = (python.pyimport('zhaniao.offline.host.Host') as (given: typeof database) => PythonHost)(database);
  toBytes = python.runPython('lambda data: data.to_bytes()') as typeof toBytes;
  tell({ type: 'started' });
}

async function obey(message: ToWorker): Promise<void> {
  if (message.type === 'start') return start(message.files, message.device);
  const { id } = message;
  const hear = (text: string) => tell({ type: 'text', id, text });
  if (message.type === 'ask') {
    const { method, path, headers, body } = message.asked;
    const bytes = toBytes(new Uint8Array(await new Response(body).arrayBuffer()));
    hear(await host.ask(method, path, JSON.stringify(headers), bytes));
    bytes.destroy();
  } else if (message.type === 'open') {
    lines.set(id, host.connect(hear));
  } else if (message.type === 'send') {
    lines.get(id)?.send(message.text);
  } else {
    lines.get(id)?.close();
    lines.delete(id);
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) =>
  obey(data).catch((error) => tell({ type: 'failed', cause: String(error?.stack ?? error) }));
