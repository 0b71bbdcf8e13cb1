/** What this browser remembers. Each value is stored as `{ version, value }` under `zhaniao.KEY`. */

const VERSION = 1;

/** A phone edition under its server's name shares the browser's storage with it, but none of its tables or books. */
const server = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="server"]')?.content;
const PREFIX =
  server && new URL(server, location.href).origin === location.origin ? 'zhaniao-offline.' : 'zhaniao.';

/** The value under `key`, or `fallback` if there is none or the browser keeps nothing. */
export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? '{}').value ?? fallback;
  } catch {
    return fallback;
  }
}

/** Store `value`; false if the browser refuses, as it may when it is full or in private mode. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

/** The values that the browser has refused to store, by key. */
const held = new Map<string, unknown>();

/** Store `value` or, if the browser refuses, hold it until the page is closed. `recallHeld` gives it back. */
export function rememberOrHold(key: string, value: unknown): void {
  if (remember(key, value)) held.delete(key);
  else held.set(key, value);
}

/** The value that is held under `key`, or else as `recall` gives it. */
export function recallHeld<T>(key: string, fallback: T): T {
  return (held.get(key) as T | undefined) ?? recall(key, fallback);
}

/** Store all of `values` or none. Gives the way to put back what was there, or nothing if the browser refuses. */
export function rememberAll(values: Record<string, unknown>): (() => void) | undefined {
  const replaced: [name: string, before: string | null][] = [];
  function undo() {
    // Backwards, so that each old value finds the room that it had.
    for (const [name, before] of replaced.reverse())
      if (before === null) localStorage.removeItem(name);
      else localStorage.setItem(name, before);
  }
  try {
    for (const [key, value] of Object.entries(values)) {
      const [name, before] = [PREFIX + key, localStorage.getItem(PREFIX + key)];
      localStorage.setItem(name, JSON.stringify({ version: VERSION, value }));
      replaced.push([name, before]);
    }
    return undo;
  } catch {
    undo();
  }
}

export function rememberedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) =>
      name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
