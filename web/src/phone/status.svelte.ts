import type { Edition } from './edition';

/** Each has its message under `phone.trouble`. */
type Trouble = 'broken' | 'full' | 'private' | 'online_only' | 'old' | 'failed';

interface Status {
  /** From 0 to 1, while files are being downloaded. */
  progress?: number;
  /** A page waits for Python to start. */
  awaited: boolean;
  /** It opens with no network. */
  offline: boolean;
  /** Of the database, as far as this page knows. */
  revision?: number;
  trouble?: { kind: Trouble; retry?: () => void };
  /** A new version that is downloaded, and has yet to take over. */
  update?: Edition;
}

export const status: Status = $state({ awaited: false, offline: false });
