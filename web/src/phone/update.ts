/** A new version is downloaded in the background. It takes over when no hand is in play and nobody would notice. */

import { route } from '../lib/router.svelte';
import { request } from '../lib/transport';
import * as editions from './edition';
import { forEach } from './install';
import { status } from './status.svelte';

const ASK_EVERY_MS = 3_600_000;
const RETRY_MS = 60_000;
const SETTLE_MS = 300;

let asked = -Infinity;

export function followUpdates(): void {
  const attend = async () => {
    const current = await editions.currentEdition();
    if (!current) return;
    // Another tab has let a new version take over, and this one must not write beside it.
    if (current.version !== editions.ownVersion) return location.reload();
    if (!document.hidden) await download(current);
    if (status.update && unnoticed() && !(await handInPlay()) && unnoticed()) await takeOver();
  };
  for (const sign of ['online', 'hashchange']) addEventListener(sign, () => setTimeout(attend, SETTLE_MS));
  document.addEventListener('visibilitychange', attend);
  void attend();
}

export async function takeOver(): Promise<void> {
  await editions.makeCurrent(status.update!);
  location.reload();
}

async function download(current: editions.Edition): Promise<void> {
  if (status.update || Date.now() - asked < ASK_EVERY_MS) return;
  asked = Date.now();
  try {
    const edition = await editions.publishedEdition();
    await editions.dropAllBut([current, edition]);
    if (edition.version === current.version) return;
    await forEach(await editions.missingFiles(edition), async (path) => {
      await editions.keepFile(edition, path, await editions.downloadFile(edition, path));
    });
    status.update = edition;
  } catch {
    // With no network or no room, this version goes on working.
    asked = Date.now() - ASK_EVERY_MS + RETRY_MS;
  }
}

function unnoticed(): boolean {
  return (document.hidden || route().name === 'home') && !document.querySelector('dialog[open]');
}

/** A version that cannot even say must not stand in the way of its successor. */
function handInPlay(): Promise<boolean> {
  return request('GET /api/phone/playing').catch(() => false);
}
