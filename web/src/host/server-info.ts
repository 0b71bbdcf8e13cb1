import { memoized } from '../lib/memoized';
import { can, request } from '../lib/transport';

/** What the server says of itself, asked once for each visit. Undefined in the phone edition. */
export const serverInfo = memoized(async () => (can.share ? request('GET /api/server') : undefined));
