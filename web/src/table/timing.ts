/** How long an event is on show. The server waits as long before it goes on, by the same file. */

import timing from '../../../src/zhaniao/app/timing.json';
import type { Pace, Sighting } from '../generated/wire';

export const TEMPO: Record<Pace, number> = timing.paces;
export const TURN_MS = 1000 * timing.turning_a_tile;

const SHOWING: Record<string, number | undefined> = timing.showing;

/** At the normal pace. */
export function showingMs(event: Sighting): number {
  const faceDown = event.type === 'offered' && !event.tiles.length;
  const kind = event.type === 'paid' ? event.settlement.role : faceDown ? 'offered_face_down' : event.type;
  return 1000 * (SHOWING[kind] ?? 0) + (event.type === 'turned' ? TURN_MS * event.tiles.length : 0);
}
