import type { Meld } from '../../generated/wire';

/** The tiles of a meld, lowest first. */
export function meldTiles({ kind, tile }: Pick<Meld, 'kind' | 'tile'>): string[] {
  if (kind === 'chow') return [0, 1, 2].map((step) => `${Number(tile[0]) + step}${tile[1]}`);
  return Array(kind === 'pung' ? 3 : 4).fill(tile);
}
