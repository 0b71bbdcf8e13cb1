/** What this browser remembers. Each value is stored as `{ version, value }` under `zhaniao.KEY`. */

const VERSION = 1;

/** The value under `key`, or `fallback` if there is none or the browser keeps nothing. */
export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(`zhaniao.${key}`) ?? '{}').value ?? fallback;
  } catch {
    return fallback;
  }
}

/** Store `value`; false if the browser refuses, as it may when it is full or in private mode. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`zhaniao.${key}`, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

export function rememberedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) => /^zhaniao\.(.+)/.exec(name)?.slice(1) ?? []);
  } catch {
    return [];
  }
}
