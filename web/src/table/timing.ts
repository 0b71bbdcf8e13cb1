/** How long an event is on show. The server waits as long before it goes on, by the same file. */

import timing from '../../../src/zhaniao/app/timing.json';
import type { Pace, Sighting } from '../generated/wire';

export const TEMPO: Record<Pace, number> = timing.paces;
export const TURN_MS = 1000 * timing.turning_a_tile;

const SHOWING: Record<string, number | undefined> = timing.showing;

/** The dice of a deal stay in view as long as any, but the tiles do not wait for them. */
export const DICE_MS = 1000 * timing.showing.rolled;

function kindOf(event: Sighting): string {
  if (event.type === 'paid') return event.settlement.role;
  if (event.type === 'rolled' && event.purpose === 'deal') return 'rolled_to_deal';
  return event.type === 'offered' && !event.tiles.length ? 'offered_face_down' : event.type;
}

/** At the normal pace. */
export function showingMs(event: Sighting): number {
  return 1000 * (SHOWING[kindOf(event)] ?? 0) + (event.type === 'turned' ? TURN_MS * event.tiles.length : 0);
}
