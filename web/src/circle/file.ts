/** Exports and imports a circle's file. */

import type { CircleState } from '../generated/wire';
import { listed, t } from '../lib/i18n.svelte';
import { download, HttpError, request } from '../lib/transport';
import { makeCircleKey } from '../lib/transport/circle-key';
import { agrees } from './words';

export const PATIENCE_MS = 20 * 60_000;
const LARGEST_FILE = 512 << 20;

/** Save the file, once the keeper has agreed to whatever it will lack. */
export async function exportCircle({ id, you, people }: CircleState): Promise<void> {
  const codeless = people.filter((one) => one.id !== you && one.has_phone && !one.has_code);
  const names = listed(codeless.map(({ name }) => name));
  const [anyway, options] = [t('circle.export.anyway'), { timeoutMs: PATIENCE_MS }];
  if (names && !(await agrees('circle.export.codeless', anyway, { names }))) return;
  const damaged = await request('GET /api/circles/{circle}/damage', { circle: id }, options);
  if (damaged && !(await agrees('circle.export.damaged', anyway, { count: damaged }))) return;
  await download('GET /api/circles/{circle}/file', { circle: id, without_damaged: damaged > 0 }, options);
}

/** Import a file, and give the new circle's link. */
export async function importCircle(file: Blob, password: string): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new HttpError(t('circle.file.too_large', { most: LARGEST_FILE >> 20 }), 413);
  makeCircleKey();
  const options = { headers: { 'Server-Password': encodeURIComponent(password) }, timeoutMs: PATIENCE_MS };
  return (await request('POST /api/circle-files', { body: file }, options)).link;
}
