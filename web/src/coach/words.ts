/** The coach's choices and reasons as runs of words and tiles. `coach/words.py` does the same for a terminal. */

import type { Action, Reason } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { meldTiles } from '../lib/tiles/melds';
import { patternName } from '../score/words';

/** Words, or tiles to draw. */
export type Piece = string | readonly string[];

/** The string under `key`, with pieces in its holes. */
export function filled(key: string, holes: Record<string, Piece[]>): Piece[] {
  return t(key)
    .split(/\{(\w+)\}/)
    .flatMap((part, place) => (place % 2 ? holes[part] : [part]))
    .filter((piece) => piece !== '');
}

/** A choice as a heading, or as it is named `inside` a sentence. */
export function move(action: Action, inside = false): Piece[] {
  const key = action.type === 'kong' ? `kong_${action.style}` : action.type;
  const tiles =
    action.type === 'chow'
      ? meldTiles({ kind: 'chow', tile: action.low })
      : 'tile' in action
        ? [action.tile]
        : [];
  const number = action.type === 'stake' ? action.points : action.type === 'count' ? action.value : 0;
  return filled(`coach.${inside ? 'doing' : 'move'}.${key}`, { tiles: [tiles], number: [String(number)] });
}

function clause(family: string, { id, numbers = {}, tiles = [], patterns = [], action }: Reason): Piece[] {
  const names = patterns.map((pattern) => patternName(family, pattern));
  return filled(`coach.reason.${id}`, {
    ...Object.fromEntries(Object.entries(numbers).map(([name, number]) => [name, [String(number)]])),
    tiles: [tiles],
    patterns: [names.join(t(['heading', 'option'].includes(id) ? 'coach.or' : 'coach.and'))],
    action: action ? move(action, true) : [],
  });
}

export function sentence(family: string, reasons: readonly Reason[]): Piece[] {
  const [, first = '', ...rest] = reasons.flatMap((reason) => [
    t(reason.but ? 'coach.but' : 'coach.comma'),
    ...clause(family, reason),
  ]);
  return [
    typeof first === 'string' ? first.charAt(0).toUpperCase() + first.slice(1) : first,
    ...rest,
    t('coach.stop'),
  ];
}

/** Expected points, to as many places as their size deserves. */
export function figure(points: number, sign = false): string {
  const digits = Math.abs(points).toFixed(Math.abs(points) < 10 ? 2 : 1);
  return (sign && Number(digits) ? (points < 0 ? '−' : '+') : '') + digits;
}

export function sameAction(first: Action | undefined, second: Action | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
