/** An edition is one build of the site. Its files are kept by their hashes, so a new one fetches only what differs. */

import { bytesToHex } from '@noble/hashes/utils.js';
import { recall } from '../lib/storage';

export interface Edition {
  version: string;
  files: Record<string, { size: number; sha256: string }>;
}

const PAGE = 'index.html';
const AT_ONCE = 5;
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
/** Whether this phone has asked for the expert's download. Another tab may ask at any time. */
export const wantsExpert = () => recall('phone-expert', false);

/** The browser has not kept, or no longer has, some file of an edition. */
export class Incomplete extends Error {}

const keyOf = (edition: Edition, path: string) => `${path}?${edition.files[path].sha256}`;
/** Keeps one tab from dropping the files of an edition while another makes it current. */
const alone = async (work: () => Promise<void>) => await navigator.locks.request('zhaniao editions', work);

/** The edition that the service worker answers from. */
export async function currentEdition(): Promise<Edition | undefined> {
  return (await (await cache)?.match('current'))?.json();
}

/** Have the service worker answer from `edition`, which must be whole. */
export async function makeCurrent(edition: Edition): Promise<void> {
  const files = await cache;
  if (!files) return;
  await alone(async () => {
    if ((await missingFiles(edition)).length) throw new Incomplete();
    await files.put('current', new Response(JSON.stringify(edition)));
  });
}

export async function publishedEdition(): Promise<Edition> {
  return JSON.parse(await (await received(`edition.json?${Date.now()}`)).text());
}

export async function missingFiles(edition: Edition, expert = wantsExpert()): Promise<string[]> {
  const kept = new Set((await (await cache)?.keys())?.map(({ url }) => url));
  return Object.keys(edition.files).filter(
    (path) => (expert || path !== EXPERT) && !kept.has(new URL(keyOf(edition, path), location.href).href),
  );
}

/** Give files by their names, downloading and keeping those that the phone lacks. It throws once none is under way. */
export async function obtain(edition: Edition, paths: string[], onbytes?: (bytes: number) => void) {
  const [files, left, found] = [await cache, paths.values(), {} as Record<string, Blob>];
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const path of left) {
      const kept = await (await files?.match(keyOf(edition, path)))?.blob();
      const file = (found[path.split('/').pop()!] = kept ?? (await download(edition, path, onbytes)));
      // With no room it still serves this page, and `makeCurrent` finds it missing.
      if (!kept) await files?.put(keyOf(edition, path), new Response(file)).catch(() => {});
    }
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return found;
}

/** Delete every file but those of the current edition and of `next`. */
export function dropAllBut(next: Edition): Promise<void> {
  return alone(async () => {
    const listed = [next, await currentEdition()].flatMap((one) => Object.values(one?.files ?? {}));
    const [files, wanted] = [(await cache)!, new Set(listed.map(({ sha256 }) => `?${sha256}`))];
    for (const request of await files.keys()) {
      const { search } = new URL(request.url);
      if (search && !wanted.has(search)) await files.delete(request);
    }
  });
}

/** Throws unless the whole of the right file arrives. */
async function download(edition: Edition, path: string, onbytes?: (bytes: number) => void): Promise<Blob> {
  const [file, { size, sha256 }] = [await received(keyOf(edition, path), onbytes), edition.files[path]];
  const hash = async () => new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  // Some hosts add to a page.
  const right =
    path === PAGE
      ? (await file.text()).includes(edition.version)
      : file.size === size && (!isSecureContext || bytesToHex(await hash()) === sha256);
  if (!right) throw new Error(`${path} is damaged`);
  // Not every host knows every type, and a module or WebAssembly of the wrong type does not load.
  return file.slice(0, file.size, TYPES[path.split('.').pop()!] ?? file.type);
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
