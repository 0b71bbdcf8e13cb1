/** An edition is one build of the site. Its files are kept by their hashes, so a new one fetches only what differs. */

import { recall } from '../lib/storage';

export interface Edition {
  version: string;
  files: Record<string, { size: number; sha256: string }>;
}

const PAGE = 'index.html';
const STALLED_MS = 30_000;
const TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  mjs: 'text/javascript',
  svg: 'image/svg+xml',
  wasm: 'application/wasm',
};

/** The edition that this page belongs to. */
export const ownVersion = document.querySelector<HTMLMetaElement>('meta[name=edition]')!.content;

/** Undefined where the browser keeps no files: on plain HTTP, and in some private windows. */
export const cache = (async () => caches.open(`zhaniao ${new URL('.', location.href)}`))().catch(
  () => undefined,
);

export const EXPERT = 'expert/expert.bin';
/** Whether this phone has asked for the expert's download. */
export const withExpert = recall('phone-expert', false);

export function wantedFiles(edition: Edition): string[] {
  return Object.keys(edition.files).filter((path) => withExpert || path !== EXPERT);
}

const keyOf = (edition: Edition, path: string) => `${path}?${edition.files[path].sha256}`;

/** The edition that the service worker answers from. */
export async function currentEdition(): Promise<Edition | undefined> {
  return (await (await cache)?.match('current'))?.json();
}

export async function makeCurrent(edition: Edition): Promise<void> {
  await (await cache)?.put('current', new Response(JSON.stringify(edition)));
}

export async function forgetCurrent(): Promise<void> {
  await (await cache)?.delete('current');
}

export async function publishedEdition(): Promise<Edition> {
  return JSON.parse(await (await received(`edition.json?${Date.now()}`)).text());
}

export async function keptFile(edition: Edition, path: string): Promise<Blob | undefined> {
  return (await (await cache)?.match(keyOf(edition, path)))?.blob();
}

export async function missingFiles(edition: Edition): Promise<string[]> {
  const kept = new Set((await (await cache)?.keys())?.map(({ url }) => url));
  return wantedFiles(edition).filter((path) => !kept.has(new URL(keyOf(edition, path), location.href).href));
}

/** Throws unless the whole of the right file arrives. */
export async function downloadFile(edition: Edition, path: string, onbytes?: (bytes: number) => void) {
  const file = await received(keyOf(edition, path), onbytes);
  // Some hosts add to a page.
  const right =
    path === PAGE ? (await file.text()).includes(edition.version) : await matches(file, edition, path);
  if (!right) throw new Error(`${path} is damaged`);
  // Not every host knows every type, and a module or WebAssembly of the wrong type does not load.
  return file.slice(0, file.size, TYPES[path.split('.').pop()!] ?? file.type);
}

export async function keepFile(edition: Edition, path: string, file: Blob): Promise<void> {
  await (await cache)?.put(keyOf(edition, path), new Response(file));
}

export async function dropAllBut(editions: Edition[]): Promise<void> {
  const wanted = new Set(
    editions.flatMap(({ files }) => Object.values(files).map(({ sha256 }) => `?${sha256}`)),
  );
  const files = await cache;
  for (const request of (await files?.keys()) ?? []) {
    const { search } = new URL(request.url);
    if (search && !wanted.has(search)) await files!.delete(request);
  }
}

async function matches(file: Blob, edition: Edition, path: string): Promise<boolean> {
  const { size, sha256 } = edition.files[path];
  if (!isSecureContext) return file.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === sha256;
}

async function received(address: string, onbytes?: (bytes: number) => void): Promise<Blob> {
  const patience = new AbortController();
  let timer = setTimeout(() => patience.abort(), STALLED_MS);
  try {
    const response = await fetch(address, { cache: 'no-store', priority: 'low', signal: patience.signal });
    if (!response.ok) throw new Error(`${address} answers ${response.status}`);
    const [reader, parts] = [response.body!.getReader(), [] as BlobPart[]];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), STALLED_MS);
      parts.push(part.value);
      onbytes?.(part.value.length);
    }
    return new Blob(parts, { type: response.headers.get('Content-Type') ?? '' });
  } finally {
    clearTimeout(timer);
  }
}
