/** A circle's file, which goes out and comes in a piece at a time. */

import type { CirclePiece, CircleState } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { HttpError, request } from '../lib/transport';
import { makeCircleKey } from '../lib/transport/circle-key';
import { saveText } from '../lib/ui/export.svelte';

export const PATIENCE_MS = 300_000;
const PIECE = 1 << 19;
const LARGEST_PIECE = 4 << 20;
const NEWLINE = 10;

export async function exportCircle({ id, settings, tonight }: CircleState): Promise<void> {
  let [text, after]: [string, string | null] = ['', ''];
  while (after !== null) {
    const piece: CirclePiece = await request(
      'GET /api/circles/{circle}/file',
      { circle: id, after },
      {
        timeoutMs: PATIENCE_MS,
      },
    );
    [text, after] = [text + piece.lines, piece.next];
  }
  saveText(`${settings.name} ${tonight}.jsonl`, text, 'application/jsonl');
}

/** Where the line that `place` is in ends. */
async function lineEnd(file: Blob, place: number): Promise<number> {
  const ahead = new Uint8Array(await file.slice(place, place + LARGEST_PIECE - PIECE).arrayBuffer());
  return place + (ahead.indexOf(NEWLINE) + 1 || ahead.length);
}

/** The new circle's link. `progress` is told how much of the file has gone, from 0 to 1. */
export async function importCircle(
  file: Blob,
  password: string,
  progress: (part: number) => void,
): Promise<string> {
  let sent = await lineEnd(file, 0);
  const head = file.slice(0, sent);
  if (
    (await head.text()).includes('"zhaniao-circle"') &&
    !/"type":\s*"end"/.test(await file.slice(-200).text())
  )
    throw new HttpError(t('circle.file.cut_short'), 400);
  makeCircleKey();
  const headers = { 'Server-Password': encodeURIComponent(password) };
  const { link } = await request('POST /api/circle-files', { body: head }, { headers });
  while (sent < file.size) {
    const end = await lineEnd(file, Math.min(sent + PIECE, file.size - 1));
    await request(
      'POST /api/circles/{circle}/file',
      { circle: link.split('.')[0], body: file.slice(sent, end) },
      {
        timeoutMs: PATIENCE_MS,
      },
    );
    progress((sent = end) / file.size);
  }
  return link;
}
