/** What the server says of itself, asked once for each visit. */

import type { ServerInfo } from '../generated/wire';
import { can, request } from '../lib/transport';

let asked: Promise<ServerInfo> | undefined;

/** Undefined in the phone edition. */
export function serverInfo(): Promise<ServerInfo> | undefined {
  if (!can.share) return undefined;
  return (asked ??= request('GET /api/server').catch((error) => {
    asked = undefined;
    throw error;
  }));
}
