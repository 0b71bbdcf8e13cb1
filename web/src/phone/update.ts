/** A new version is downloaded in the background. It takes over when no hand is in play and nobody would notice. */

import { route } from '../lib/router.svelte';
import { request } from '../lib/transport';
import { allKeys } from '../members/keys';
import * as editions from './edition';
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
  try {
    await editions.makeCurrent(status.update!);
    location.reload();
  } catch {
    // Another tab has dropped its files for a later version's, or has added the expert.
    [status.update, asked] = [undefined, -Infinity];
  }
}

async function download(current: editions.Edition): Promise<void> {
  if (status.update || Date.now() - asked < ASK_EVERY_MS) return;
  asked = Date.now();
  try {
    const edition = await editions.publishedEdition();
    await editions.dropAllBut(edition);
    if (edition.version === current.version) return;
    await editions.obtain(edition, await editions.missingFiles(edition));
    if (!(await editions.missingFiles(edition)).length) status.update = edition;
  } catch {
    // With no network, this version goes on working.
    asked = Date.now() - ASK_EVERY_MS + RETRY_MS;
  }
}

function unnoticed(): boolean {
  return (document.hidden || route().name === 'home') && !document.querySelector('dialog[open]');
}

/** Tell whether the user has a hand to return to. A version that cannot even say must not hold up the next. */
function handInPlay(): Promise<boolean> {
  return request('POST /api/phone/playing', { body: allKeys().map(({ code }) => code) }).catch(() => false);
}
