/** Gets this page's edition onto the phone: Python first, since pages wait for it, and then everything else. */

import { loadAreas, t } from '../lib/i18n.svelte';
import { remember } from '../lib/storage';
import { toast } from '../lib/ui/toasts.svelte';
import * as editions from './edition';
import { hasEngine, startEngine } from './engine';
import { status } from './status.svelte';

const { EXPERT } = editions;

/** Start Python and keep every file. If that fails, say so, and try again when asked or back online. */
export async function install(): Promise<void> {
  try {
    await attempt();
  } catch (error) {
    const kind = error instanceof editions.Incomplete ? 'full' : 'broken';
    const retry = () => {
      removeEventListener('online', retry);
      status.trouble = undefined;
      void moveOn().then(install, install);
    };
    addEventListener('online', retry);
    status.trouble = { kind, retry };
  }
  status.progress = undefined;
}

/** Download the expert, and start again with it. The host has only its latest edition's, so that edition comes too. */
export async function installExpert(): Promise<void> {
  try {
    const edition = await editions.publishedEdition();
    const missing = (await editions.cache) ? await editions.missingFiles(edition, true) : [];
    await editions.obtain(edition, missing, showProgress(edition, missing));
    if (missing.length && (await editions.missingFiles(edition, true)).length)
      throw new editions.Incomplete();
    await editions.makeCurrent(edition);
    if (!remember('phone-expert', true)) throw new editions.Incomplete();
    location.reload();
  } finally {
    status.progress = undefined;
  }
}

async function attempt(): Promise<void> {
  const current = await editions.currentEdition();
  const edition = current?.version === editions.ownVersion ? current : await editions.publishedEdition();
  if (edition.version !== editions.ownVersion) throw new Error('The host has another edition');
  const keeping = !!(await editions.cache) && 'serviceWorker' in navigator;
  const python = Object.keys(edition.files).filter((path) => path.startsWith('python/'));
  // A browser may have erased some of the files.
  const missing = await editions.missingFiles(edition);
  const onbytes = showProgress(edition, keeping ? missing : python);
  if (!hasEngine()) {
    const files = await editions.obtain(edition, python, onbytes);
    const expert = editions.obtain(edition, editions.wantsExpert() ? [EXPERT] : [], onbytes);
    startEngine({ ...files, ...(await expert.catch(doWithoutExpert)) });
  }
  if (keeping) {
    await editions.obtain(edition, await editions.missingFiles(edition), onbytes);
    await editions.makeCurrent(edition);
  }
  status.offline = keeping && (await registered());
  if (!status.offline) status.trouble ??= { kind: 'online_only' };
  else if (edition !== current) void loadAreas(['phone']).then(() => toast(t('phone.installed')));
}

/** Pages have been told that there is a coach, so they start again. The home page then offers the download. */
function doWithoutExpert(): undefined {
  if (remember('phone-expert', false)) location.reload();
}

/** If this page cannot work with what the phone has, and the host has another edition by now, go to that one. */
async function moveOn(): Promise<void> {
  const current = await editions.currentEdition();
  if (current && hasEngine()) return;
  if ((await editions.publishedEdition()).version === editions.ownVersion) return;
  await (await editions.cache)?.delete('current');
  location.reload();
}

/** Give what to call as the bytes of `paths` arrive. */
function showProgress(edition: editions.Edition, paths: string[]): (bytes: number) => void {
  const total = paths.reduce((sum, path) => sum + edition.files[path].size, 0);
  let arrived = 0;
  if (total) status.progress = 0;
  return (bytes) => (status.progress = Math.min(1, (arrived += bytes) / total));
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
