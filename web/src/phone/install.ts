/** Gets this page's edition onto the phone: Python first, since pages wait for it, and then everything else. */

import { loadAreas, t } from '../lib/i18n.svelte';
import { remember } from '../lib/storage';
import { toast } from '../lib/ui/toasts.svelte';
import * as editions from './edition';
import type { PythonFiles } from './messages';
import { status } from './status.svelte';

const isPython = (path: string) => /^(python|expert)\//.test(path);
const AT_ONCE = 5;

/** Calls `onpython` once, as soon as its files are here. It goes on until all is kept, or there is nowhere to. */
export async function install(onpython: (files: PythonFiles) => void): Promise<void> {
  const python: PythonFiles = {};
  let started = false;
  for (;;) {
    try {
      await attempt(python, () => {
        if (!started) onpython(python);
        started = true;
      });
      return;
    } catch (error) {
      status.progress = undefined;
      await retried(error instanceof NoRoom ? 'full' : 'broken');
      if (error instanceof Superseded) return editions.forgetCurrent().then(() => location.reload());
    }
  }
}

/** Download the expert, and start again with it. If that fails, gives the key of what to say. */
export async function installExpert(): Promise<string | undefined> {
  const { EXPERT } = editions;
  try {
    const edition = (await editions.currentEdition()) ?? (await editions.publishedEdition());
    let bytes = 0;
    const file = await editions.downloadFile(edition, EXPERT, (more) => {
      status.progress = Math.min(1, (bytes += more) / edition.files[EXPERT].size);
    });
    const kept = await editions.keepFile(edition, EXPERT, file).then(
      () => true,
      () => false,
    );
    if (!kept || !remember('phone-expert', true)) return 'phone.store.full';
    location.reload();
  } catch {
    return 'phone.trouble.broken';
  } finally {
    status.progress = undefined;
  }
}

class NoRoom extends Error {}
/** The host has another edition than this page's, of which files are missing. */
class Superseded extends Error {}

function retried(kind: 'full' | 'broken'): Promise<void> {
  return new Promise((resolve) => {
    const retry = () => {
      removeEventListener('online', retry);
      if (status.trouble?.kind === kind) status.trouble = undefined;
      resolve();
    };
    addEventListener('online', retry);
    status.trouble = { kind, retry };
  });
}

async function attempt(python: PythonFiles, onpython: () => void): Promise<void> {
  const current = await editions.currentEdition();
  // A browser may have erased some of the files.
  const whole = current?.version === editions.ownVersion && !(await editions.missingFiles(current)).length;
  const edition = whole ? current : await editions.publishedEdition();
  if (edition.version !== editions.ownVersion) throw new Superseded();
  const keeping = !!(await editions.cache) && 'serviceWorker' in navigator;
  const missing = (await editions.missingFiles(edition)).filter((path) => keeping || isPython(path));
  const total = missing.reduce((sum, path) => sum + edition.files[path].size, 0);
  let [bytes, full] = [0, false];

  async function download(path: string): Promise<Blob> {
    const file = await editions.downloadFile(edition, path, (more) => {
      status.progress = Math.min(1, (bytes += more) / total);
    });
    await editions.keepFile(edition, path, file).catch(() => (full = true));
    return file;
  }

  if (missing.length) status.progress = 0;
  const pythonPaths = editions.wantedFiles(edition).filter(isPython);
  await forEach(pythonPaths, async (path) => {
    python[path.split('/')[1]] = (await editions.keptFile(edition, path)) ?? (await download(path));
  });
  onpython();
  await forEach(
    missing.filter((path) => !isPython(path)),
    download,
  );
  if (edition !== current && !full) await editions.makeCurrent(edition).catch(() => (full = true));
  if (full) throw new NoRoom();
  status.offline = keeping && (await registered());
  status.progress = undefined;
  if (!status.offline) status.trouble ??= { kind: 'online_only' };
  else if (edition !== current) void loadAreas(['phone']).then(() => toast(t('phone.installed')));
}

async function registered(): Promise<boolean> {
  try {
    // With no network, registering again may fail though the worker is there.
    if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('service-worker.js');
    return true;
  } catch {
    return false;
  }
}

/** A few at a time. A failure is thrown once none is under way. */
export async function forEach(paths: string[], work: (path: string) => Promise<unknown>): Promise<void> {
  const left = paths.values();
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const path of left) await work(path);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
