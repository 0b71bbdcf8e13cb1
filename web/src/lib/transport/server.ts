/** The host that served the page, over HTTP and a WebSocket. */

import { t } from '../i18n.svelte';
import { HttpError, type Asked, type Host, type Reply } from './host';
import { RoomSocket } from './socket';

async function ask({ method, path, headers, body, timeoutMs }: Asked): Promise<Reply> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  try {
    const response = await fetch(path, { method, body, headers, signal: patience.signal });
    const named = /filename\*=UTF-8''(.+)/.exec(response.headers.get('Content-Disposition') ?? '');
    return {
      status: response.status,
      // A spreadsheet needs its byte order mark, which `text()` would drop.
      text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(await response.arrayBuffer()),
      mediaType: response.headers.get('Content-Type')?.split(';')[0] ?? '',
      fileName: named ? decodeURIComponent(named[1]) : undefined,
    };
  } catch {
    throw new HttpError(t('ui.unreachable'), 0);
  } finally {
    clearTimeout(timer);
  }
}

export const host: Host = {
  can: { share: true, coach: true },
  extras: {},
  ask,
  connect: (handlers) => new RoomSocket(handlers),
};
