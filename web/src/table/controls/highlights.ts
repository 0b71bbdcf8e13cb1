/** Which tiles on the table are lit, and which dimmed. */

import type { Action, Score, Settlement } from '../../generated/wire';
import type { Sprite } from '../board/scene';
import { isLocked } from '../marks';
import type { Holding, Position } from '../position';
import { tilesOf } from './buttons';

/** The other copies of the raised tile, or with none raised, the tiles in the hand that a button would lay down or show. */
export function isPointedOut(
  { tile, zone }: Sprite,
  lifted: string | null,
  offers: readonly Action[],
  declarable?: Score | null,
): boolean {
  if (!tile) return false;
  if (lifted) return tile === lifted && zone !== 'hand';
  const uses = (offer: Action) =>
    tilesOf(offer).includes(tile) && !(offer.type === 'chow' && offer.tile === tile);
  const shown = !!declarable?.groups.some(({ tiles }) => tiles.includes(tile));
  return zone === 'hand' && (shown || offers.some(uses));
}

export function isWinning(
  { id, tile, zone }: Sprite,
  { players }: Position,
  { scores }: Settlement,
): boolean {
  return scores.some(({ winner, tiles }) => {
    const { drawn } = players[winner];
    return drawn ? id === drawn.id : zone === 'stage' && tiles.includes(tile!);
  });
}

/** All of a locked hand but the tile that it has just drawn. */
export function isLockedIn({ id, zone }: Sprite, { marks, drawn }: Holding): boolean {
  return zone === 'hand' && isLocked(marks) && id !== drawn?.id;
}
